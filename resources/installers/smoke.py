"""Uses the frozen nwp in the given folder, so that a missing part fails the build.

This runs on the Python that froze it, which for Windows may be under Wine.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

_TEXT = "The quick brown fox jumps over the lazy dog. The café is open.\n"
_PDF = b"""%PDF-1.4
1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj
2 0 obj <</Type /Pages /Kids [3 0 R] /Count 1>> endobj
3 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R
/Resources <</Font <</F <</Type /Font /Subtype /Type1 /BaseFont /Helvetica>> >> >> >> endobj
4 0 obj <</Length 50>> stream
BT /F 12 Tf 72 500 Td (The quick brown fox.) Tj ET
endstream endobj
trailer <</Root 1 0 R>>
"""
_SAMPLES = {
    "sample.txt": _TEXT.encode(),
    "legacy.txt": _TEXT.encode("cp1252"),
    "sample.md": f"# Title\n\n{_TEXT}".encode(),
    "sample.html": f"<p>{_TEXT}</p>".encode(),
    "sample.rtf": rb"{\rtf1\ansi The quick brown fox.}",
    "sample.eml": b"Subject: Foxes\n\nThe quick brown fox.\n",
    "sample.pdf": _PDF,
}
_COMPLETIONS = {
    "en": ("Thank you very m", "much"),
    "es": ("Muchas gra", "gracias"),
    "fr": ("Merci bea", "beaucoup"),
    "de": ("Vielen Da", "Dank"),
    "pt": ("Muito obri", "obrigado"),
    "it": ("Grazie mil", "mille"),
}


def check(program: Path, scratch: Path) -> None:
    # Nothing of the builder's Python may be found, and nothing of the builder's own nwp be touched.
    hidden = ("PYTHON", "WINEPATH", "LD_LIBRARY_PATH")
    environment = {name: value for name, value in os.environ.items() if not name.startswith(hidden)}
    homes = ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA")
    environment |= dict.fromkeys(homes, str(scratch)) | {"PATH": str(scratch)}

    def nwp(*arguments: str, expected: str = "") -> str:
        done = subprocess.run(
            [program, *arguments], cwd=scratch, env=environment, capture_output=True, timeout=600
        )
        printed = done.stdout.decode(errors="replace")
        if done.returncode or expected not in printed:
            said = printed + done.stderr.decode(errors="replace")
            sys.exit(f"`nwp {' '.join(arguments)}` failed ({done.returncode}):\n{said}")
        return printed

    for name, data in _SAMPLES.items():
        (scratch / name).write_bytes(data)
    nwp("--self-check")
    for language, (text, word) in _COMPLETIONS.items():
        nwp("predict", text, "--language", language, expected=word)
    (scratch / "slip.txt").write_text("I did not recieve it.")
    nwp("check", "slip.txt", expected="receive")
    sources = [*_SAMPLES, "sample.docx", "sample.odt"]
    if skipped := json.loads(nwp("build", *sources, "-o", "own.db", "--json"))["skipped"]:
        sys.exit(f"The frozen nwp could not read these: {skipped}")
    command = ("predict", "The quick ", "--model", "own.db")
    nwp("--run-module", "nwp_desktop.__main__", *command, expected="brown")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        name = "nwp.exe" if sys.platform == "win32" else "nwp"
        check(Path(sys.argv[1], name).resolve(), Path(folder))
