"""What kind of file this is: by its first bytes where they tell, and else by its name."""

import re
from enum import Enum, auto
from pathlib import PurePosixPath

from nwp_builder.sources.options import ReadOptions
from nwp_builder.sources.plain import codec_of
from nwp_builder.sources.streams import UnreadableError


class Format(Enum):
    """The kinds of file, each of which has a reader of its own."""

    COMPRESSED = auto()
    ZIP = auto()
    TAR = auto()
    PDF = auto()
    RTF = auto()
    FLAT_DOCUMENT = auto()
    HTML = auto()
    MARKDOWN = auto()
    MAIL = auto()
    MAILBOX = auto()
    TEXT = auto()


ARCHIVE_SUFFIXES = (".zip", ".tar", ".tgz", ".tbz2", ".txz")
COMPRESSION = re.compile(rb"(?P<gzip>\x1f\x8b)|(?P<bz2>BZh\d(?:1AY&SY|\x17rE8))|(?P<lzma>\xfd7zXZ)")
MAILBOX_SEPARATOR = rb"From (?:(?:\S* .{0,99}\d:\d\d|\S*@|- ).{0,99}|\S* ?\r?)\n(?=[!-9;-~]+:)"

_SIGNATURES = {
    Format.COMPRESSED: COMPRESSION,
    Format.ZIP: re.compile(rb"PK(?:\x03\x04|\x05\x06)"),
    Format.TAR: re.compile(rb"(?s).{257}ustar(?:\x0000|  \x00)"),
    Format.PDF: re.compile(rb"\s*%PDF-\d"),
    Format.RTF: re.compile(rb"\{\\rtf"),
    Format.FLAT_DOCUMENT: re.compile(rb"(?:\xef\xbb\xbf)?<\?xml[^>]*>\s*<office:document\s"),
    Format.MAILBOX: re.compile(MAILBOX_SEPARATOR),
}
_FORMAT_OF_SUFFIX = {
    **dict.fromkeys((".html", ".htm", ".xhtml"), Format.HTML),
    **dict.fromkeys((".md", ".markdown", ".mdown", ".mkd", ".rmd", ".qmd"), Format.MARKDOWN),
    ".fodt": Format.FLAT_DOCUMENT,
    ".eml": Format.MAIL,
    ".emlx": Format.MAIL,
    ".mbox": Format.MAILBOX,
    ".txt": Format.TEXT,
}
_NEVER_PLAIN = (".docx", ".docm", ".odt", ".pdf", ".zip", ".epub")
_SUFFIXES_OF_REASON = {
    "a picture": "png jpg jpeg gif bmp tif tiff webp heic ico svg psd eps",
    "sound or video": "mp3 wav ogg flac m4a aac opus mp4 mov avi mkv webm",
    "a database or model": "db nwp sqlite sqlite3 db-wal db-shm arpa bin onnx safetensors gguf",
    "a spreadsheet or table": "csv tsv xls xlsx ods fods numbers",
    "a presentation": "ppt pptx odp fodp",
    "an old Word file: save it as .docx": "doc",
    "a format that is not read: save it as .docx or text": "pages wpd ps tex msg pst",
    "an archive that is not read: use .zip": "7z rar zst",
    "code or data": "json jsonl xml yaml yml toml ini cfg conf lock log css js mjs ts py pyc ipynb"
    " c h cpp hpp cs java go rs rb php pl sh bat ps1 sql r bib opf ncx msf vcf ics url lnk pem key"
    " plist emlxpart",
}
_REASON_OF_SUFFIX = {
    f".{suffix}": reason
    for reason, names in _SUFFIXES_OF_REASON.items()
    for suffix in names.split()
}
_CONTROLS = re.compile("\x00+|[\x01-\x07\x0e-\x19\x1c-\x1f]")
_HTML = re.compile(r"(?is)\s*(?:<\?xml[^>]*>\s*)?(?:<!--.{0,500}?-->\s*)?<(?:!doctype html|html)\b")
_HEADERS = re.compile(r"[!-9;-~]+:.*\n(?:[!-9;-~]+:.*\n|[ \t].*\n)+")
_MAIL_HEADER = re.compile(r"(?im)^(?:message-id|received|mime-version|from(?=:.*@)):")
_ARPA = re.compile(r"(?m)^\\data\\\s+ngram ")


def bare_name(name: str) -> str:
    """In lower case, and without the suffix of its compression."""
    return re.sub(r"\.(?:gz|bz2|xz)$", "", name.lower())


def reason_by_name(name: str) -> str:
    """Why a file of this name holds no prose that can be read; empty if it may."""
    return _REASON_OF_SUFFIX.get(_suffix(name), "")


def identify(name: str, head: bytes, options: ReadOptions) -> Format:
    for kind, signature in _SIGNATURES.items():
        if signature.match(head):
            return kind
    suffix = _suffix(name)
    if head.startswith(b"\xd0\xcf\x11\xe0") and suffix in (".docx", ".docm"):
        raise UnreadableError("protected by a password, or an old Word file")
    if head and suffix in _NEVER_PLAIN:
        raise UnreadableError(f"damaged, or not a {suffix} file")
    text = head.decode(codec_of(head, options) or "utf-8", "replace").removeprefix("\ufeff")
    if head.startswith(b"SQLite format 3\0") or _ARPA.search(text):
        raise UnreadableError("a database or model")
    if len(_CONTROLS.findall(text)) > 4 + len(text) / 50:
        raise UnreadableError(reason_by_name(name) or "not text")
    if suffix in _FORMAT_OF_SUFFIX:
        return _FORMAT_OF_SUFFIX[suffix]
    if _HTML.match(text):
        return Format.HTML
    if (headers := _HEADERS.match(text)) and _MAIL_HEADER.search(headers[0]):
        return Format.MAIL
    return Format.TEXT


def _suffix(name: str) -> str:
    return PurePosixPath(bare_name(name)).suffix
