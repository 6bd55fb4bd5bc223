"""A stream of bytes as blocks of whole lines, with no work for each line."""

import codecs
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain

from nwp_builder.core.decoding import code_page, detect
from nwp_builder.core.errors import NwpError
from nwp_builder.sources.options import ReadOptions
from nwp_builder.sources.streams import MIB, Stream, UnreadableError

PIECE_BYTES = MIB
LONGEST_LINE = MIB

_BOMS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_ESCAPED_BYTES = re.compile("[\udc80-\udcff]+")
_OTHER_LINE_ENDS = "\r\f\u2028\u2029"
_STUB = 10_000  # of a cut "word": enough that it is not taken for a real one


def codec_named(name: str) -> str | None:
    """Python's name for a text encoding, if it is one."""
    try:
        "a".encode(name).decode(name, "replace")
    except (LookupError, ValueError):
        return None
    return codecs.lookup(name).name


def check_encoding(options: ReadOptions) -> None:
    if options.encoding and not codec_named(options.encoding):
        raise NwpError(f"{options.encoding!r} is not the name of a text encoding")


def codec_of(head: bytes, options: ReadOptions) -> str:
    """The codec of a file that starts with `head`, as far as that can tell."""
    for bom, codec in _BOMS.items():
        if head.startswith(bom):
            return codec
    if options.encoding:
        return codec_named(options.encoding) or "utf-8"
    if 8 * head.count(0) > len(head):
        with suppress(NwpError):
            # The head may end in half a surrogate pair, but not on an ASCII character.
            codec = detect(head[: head.rfind(0) // 2 * 2], options.language)
            text = head.decode(codec, "replace")
            if "16" in codec and 30 * len(text.split()) > len(text):
                return codec
    return "utf-8"


def decoded(stream: Stream, options: ReadOptions, declared: str = "") -> Iterator[str]:
    """The text, in pieces. `declared` is what the file itself says that its encoding is."""
    codec = codec_of(stream.peek(), options)
    if codec != "utf-8":
        decoder = codecs.getincrementaldecoder(codec)("replace")
        for data in iter(partial(stream.read, PIECE_BYTES), b""):
            yield without_surrogates(decoder.decode(data))
        return
    skip_utf_8_bom(stream)
    while data := stream.read(PIECE_BYTES):
        data += stream.readline(PIECE_BYTES // 16)
        for _ in range(3):  # an overlong line must still end on a whole character
            if not data.endswith(b"\n") and b"\x80" <= stream.peek()[:1] < b"\xc0":
                data += stream.read(1)
        yield utf_8_or_legacy(data, options.language, declared)


def skip_utf_8_bom(stream: Stream) -> None:
    if stream.peek().startswith(codecs.BOM_UTF8):
        stream.read(len(codecs.BOM_UTF8))


def utf_8_or_legacy(data: bytes, language: str | None, declared: str = "") -> str:
    """Files get pasted together and damaged, so each piece is judged by itself."""
    with suppress(UnicodeDecodeError):
        return data.decode()
    valid = data.decode(errors="ignore")
    strays = len(data) - len(valid.encode())
    accented = len(valid) - len(valid.encode("ascii", "ignore"))
    codec = codec_named(declared)
    if codec in (None, "ascii", "iso8859-1") or codec.startswith("utf"):
        codec = code_page(language)
        if codec == "cp1252" and strays > 5 + len(data) / 2:
            raise UnreadableError("it is in an old encoding: give its language or its encoding")
    # A few pairs of legacy bytes are valid UTF-8 by chance.
    if accented < min(strays, 5 + strays / 10):
        return data.decode(codec, "replace")
    return _ESCAPED_BYTES.sub(
        lambda run: run[0].encode(errors="surrogateescape").decode(codec, "replace"),
        data.decode(errors="surrogateescape"),
    )


def without_surrogates(text: str) -> str:
    """Pairs are joined and lone halves replaced."""
    return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")


def whole_lines(pieces: Iterable[str]) -> Iterator[str]:
    """The same text in blocks that end in a newline, the only line ending left."""
    block = rest = ""
    try:
        for piece in chain.from_iterable(map(slices, pieces)):
            text = rest + piece
            half_of_crlf = "\r" if text.endswith("\r") else ""
            text = _with_newlines(text.removesuffix("\r"))
            end = text.rfind("\n") + 1
            if not end and len(text) >= LONGEST_LINE:
                end = max(text.rfind(" "), text.rfind("\t"), 0) or len(text) - _STUB
            if end and block:
                yield block
            block, rest = _ended(text[:end]) or block, text[end:] + half_of_crlf
    except Exception:
        if block:  # what came before the damage is good
            yield block
        raise
    # A last line with no newline must stay with its paragraph.
    if block := block + _ended(rest.removesuffix("\r")):
        yield block


def slices(text: str, size: int = PIECE_BYTES * 9 // 8) -> Iterator[str]:
    return (text[start : start + size] for start in range(0, len(text), size))


def _ended(text: str) -> str:
    return text + "\n" if text and not text.endswith("\n") else text


def _with_newlines(text: str) -> str:
    for ending in _OTHER_LINE_ENDS:
        if ending in text:
            if ending == "\r":
                # Text written twice in Windows' text mode ends its lines in CR CR LF.
                text = text.replace("\r\n", "\n").replace("\r\n", "\n")
            text = text.replace(ending, "\n")
    return text
