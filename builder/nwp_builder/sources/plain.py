"""A stream of bytes as blocks of whole lines, with no work for each line."""

import codecs
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain

from nwp_builder.core.decoding import detect, marked_encoding
from nwp_builder.core.errors import NwpError
from nwp_builder.sources.options import ReadOptions
from nwp_builder.sources.streams import MIB, Stream

PIECE_BYTES = MIB
LONGEST_LINE = MIB

_TERMINAL_CODE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\a\x1b\n]*(?:\a|\x1b\\)|[()][0B])")
_OTHER_LINE_ENDS = "\r\f\u2028\u2029"
# When a huge run of letters is cut, this much is carried over, so that its end is no word either.
_STUB = 10_000


def codec_named(name: str) -> str | None:
    """Python's name for a text encoding, if it is one."""
    try:
        "a".encode(name).decode(name, "replace")
    except LookupError, ValueError:
        return None
    return codecs.lookup(name).name


def check_encoding(options: ReadOptions) -> None:
    if options.encoding and not codec_named(options.encoding):
        raise NwpError(f"{options.encoding!r} is not the name of a text encoding")


def codec_of(head: bytes, options: ReadOptions) -> str | None:
    """The codec of a whole file that starts with `head`, or None if its lines are to tell.

    A file that is plain ASCII at first may turn out to be in any encoding that extends ASCII.
    """
    if codec := marked_encoding(head) or codec_named(options.encoding or ""):
        return None if codec == "utf-8" else codec
    # The cut keeps the detector from meeting half a character of UTF-8.
    codec = detect(head if 0 in head else head[: head.rfind(b"\n") + 1])
    if codec.startswith(("utf-16", "utf-32")):
        # Tables of numbers in a binary file can pass for these, but they have no spaces.
        text = head.decode(codec, "replace")
        return codec if 30 * len(text.split()) > len(text) else None
    return codec if hides_in_ascii(codec) else None


def hides_in_ascii(codec: str) -> bool:
    """Whether bytes that look like ASCII may mean something else in this encoding."""
    return codec.startswith(("utf-16", "utf-32", "utf-7", "iso2022"))


def decoded(stream: Stream, options: ReadOptions, declared: str = "") -> Iterator[str]:
    """The text, in pieces. `declared` is what the file itself says that its encoding is."""
    codec = codec_of(stream.peek(), options)
    if marked := marked_encoding(stream.peek()):
        stream.read(len("\ufeff".encode(marked)))
    if codec:
        decoder = codecs.getincrementaldecoder(codec)("replace")
        for data in iter(partial(stream.read, PIECE_BYTES), b""):
            yield _without_terminal_codes(without_surrogates(decoder.decode(data)), data)
        return
    is_utf_8 = bool(marked or options.encoding)
    while data := stream.read(PIECE_BYTES):
        data += stream.readline(PIECE_BYTES // 16)
        for _ in range(3):  # An overlong line must still end on a whole character.
            if not data.endswith(b"\n") and b"\x80" <= stream.peek()[:1] < b"\xc0":
                data += stream.read(1)
        text = data.decode(errors="replace") if is_utf_8 else decode_lines(data, declared)
        yield _without_terminal_codes(text, data)


def _without_terminal_codes(text: str, data: bytes) -> str:
    """A colour code would stick to the word after it. The text's bytes are quicker to search."""
    return _TERMINAL_CODE.sub("", text) if b"\x1b" in data else text


def decode_lines(data: bytes, declared: str = "") -> str:
    """Files get pasted together, so the lines that are valid UTF-8 are read as that."""
    with suppress(UnicodeDecodeError):
        return data.decode()
    lines = data.splitlines(keepends=True)
    utf_8 = {line for line in lines if not line.isascii() and _is_utf_8(line)}
    codec = labelled_codec(declared)
    if not codec or codec.startswith("utf"):
        codec = detect(b"".join(line for line in lines if line not in utf_8))
    return "".join(line.decode("utf-8" if line in utf_8 else codec, "replace") for line in lines)


def _is_utf_8(line: bytes) -> bool:
    return line.decode(errors="ignore").encode() == line


def labelled_codec(label: str) -> str | None:
    """The codec that a page or a message means by a charset's label, as browsers take it."""
    import webencodings

    known = webencodings.lookup(label)
    return codec_named(known.codec_info.name if known else "") or codec_named(label)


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
        if block:  # What came before the damage is good.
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
