"""Time the reading of each source format, and the import and export of tables.

    source_formats.py TEXT [--megabytes 0.003 5] [--only NAME...]

TEXT is UTF-8 with a paragraph on each line. Its start is written in each format, at each size.
Every figure is from a new process, so it includes loading the format's library. Linux only.
"""

import argparse
import bz2
import gzip
import html
import io
import lzma
import subprocess
import sys
import tempfile
import textwrap
import zipfile
from email.message import EmailMessage
from pathlib import Path

from nwp_builder.build import build
from nwp_builder.options import BuildOptions

TIMED = """
import sys, time
began = time.perf_counter()
{}
took = time.perf_counter() - began
peak = int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]) << 10
print(f"{{took:8.3f}} s {{peak >> 20:5}} MB", end="")
"""
READ = """
from nwp_builder.sources.reader import ReadOptions, read_source
for block in read_source(sys.argv[1], ReadOptions(), lambda *why: sys.exit(str(why)), int): pass
"""
EXPORT = "from nwp_builder.tables.exporting import export; export(*sys.argv[1:])"
IMPORT = "from nwp_builder.tables.importing import import_table; import_table(*sys.argv[1:])"


def plain(lines):
    return "\n".join(lines).encode()


def wrapped(lines):
    return "\n\n".join(textwrap.fill(line, 72) for line in lines)


def zipped(members):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def tagged(lines, start, end):
    return "".join(start + html.escape(line) + end for line in lines)


def groups(lines, size):
    return [lines[start : start + size] for start in range(0, len(lines), size)]


def as_docx(lines):
    import docx

    document = docx.Document()
    last = document.add_paragraph()
    for line in lines:
        last.insert_paragraph_before(line)
    document.save(data := io.BytesIO())
    return data.getvalue()


def as_odt(lines):
    odf = "urn:oasis:names:tc:opendocument:xmlns"
    body = tagged(lines, "<p>", "</p>")
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.text",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f'<a xmlns="{odf}:text:1.0" xmlns:o="{odf}:office:1.0">'
            f"<o:body><o:text>{body}</o:text></o:body></a>",
        }
    )


def as_pdf(lines):
    from fpdf import FPDF

    document = FPDF()
    document.set_font("Times", size=11)
    for page in groups(wrapped(lines).encode("ascii", "ignore").decode().split("\n"), 50):
        document.add_page()
        for number, line in enumerate(page):
            document.text(20, 20 + 5 * number, line)
    return document.output()


def as_mail(lines, attachment=b""):
    mail = EmailMessage()
    mail["From"] = "ann@example.org"
    mail.set_content(wrapped(lines) + "\n\nOn Monday, Bob wrote:\n> An earlier message\n")
    if attachment:
        mail.add_attachment(attachment, "image", "png")
    return mail.as_bytes()


def as_mailbox(lines):
    return b"".join(
        b"From ann Mon May  6 09:30:00 2024\n" + as_mail(group, bytes(200_000 * (n % 20 == 19)))
        for n, group in enumerate(groups(lines, 4))
    )


FORMATS = {
    "utf-8.txt": plain,
    "utf-16.txt": lambda lines: "\r\n".join(lines).encode("utf-16"),
    "cp1252.txt": lambda lines: "\r\n".join(lines).encode("cp1252", "ignore"),
    "wrapped.txt": lambda lines: wrapped(lines).encode(),
    "one-line.txt": lambda lines: " ".join(lines).encode(),
    "txt.gz": lambda lines: gzip.compress(plain(lines), 6),
    "txt.bz2": lambda lines: bz2.compress(plain(lines)),
    "txt.xz": lambda lines: lzma.compress(plain(lines), preset=1),
    "pages.zip": lambda lines: zipped({f"{n}": plain(g) for n, g in enumerate(groups(lines, 10))}),
    "md": lambda lines: wrapped(lines).encode(),
    "html": lambda lines: tagged(lines, '<p class="a"><span>', "</span></p>\n").encode(),
    "docx": as_docx,
    "odt": as_odt,
    "rtf": lambda lines: b"{\\rtf1 " + plain(lines).translate(None, b"\\{}") + b"}",
    "pdf": as_pdf,
    "eml": as_mail,
    "mbox": as_mailbox,
}


def report(name, code, file, *arguments):
    timing = subprocess.check_output(
        [sys.executable, "-c", TIMED.format(code), *arguments], text=True
    )
    print(f"  {name:14}{timing}   file {file.stat().st_size / 1e6:.3f} MB", flush=True)


def time_tables(lines, folder):
    (folder / "text.txt").write_bytes(plain(lines))
    model = folder / "model.db"
    build([folder / "text.txt"], model, BuildOptions())
    for table in (folder / "table.arpa", folder / "table.tsv"):
        report(f"export {table.suffix}", EXPORT, table, model, table)
        report(f"import {table.suffix}", IMPORT, table, table, folder / "imported.db")
        with table.open("rb") as file:
            print(f"  {'':14}{sum(1 for _ in file):,} lines")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text", type=Path)
    parser.add_argument("--megabytes", type=float, nargs="+", default=[0.003, 5])
    parser.add_argument("--only", nargs="+", choices=[*FORMATS, "tables"])
    arguments = parser.parse_args()
    for megabytes in arguments.megabytes:
        with arguments.text.open(encoding="utf-8") as file:
            lines = [line for line in file.read(int(megabytes * 1e6)).split("\n") if line]
        print(f"{megabytes} MB of prose")
        with tempfile.TemporaryDirectory() as folder:
            for name in arguments.only or [*FORMATS, "tables"]:
                if name == "tables":
                    time_tables(lines, Path(folder))
                else:
                    path = Path(folder, f"source.{name}")
                    path.write_bytes(FORMATS[name](lines))
                    report(name, READ, path, path)


if __name__ == "__main__":
    main()
