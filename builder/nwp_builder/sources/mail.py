"""What the senders of e-mail wrote: no headers, attachments, quoted replies or signatures."""

import re
from collections.abc import Iterator
from email import message_from_bytes
from email.message import Message
from functools import partial
from itertools import islice

from nwp_builder.core.decoding import marked_encoding
from nwp_builder.sources.formats import MAILBOX_SEPARATOR
from nwp_builder.sources.options import ReadOptions
from nwp_builder.sources.plain import (
    decode_lines,
    decoded,
    hides_in_ascii,
    labelled_codec,
    whole_lines,
    without_surrogates,
)
from nwp_builder.sources.quoting import own_text
from nwp_builder.sources.streams import MIB, Stream, UnreadableError
from nwp_builder.sources.wrapping import paragraphs

LARGEST_MESSAGE = 64 * MIB
"""What follows is not read. A message's text comes before its attachments."""

_SEPARATOR = re.compile(b"\n" + MAILBOX_SEPARATOR)
# A boundary and then a part's headers. The same header may also be quoted in a message's text.
_ATTACHMENT = re.compile(
    rb"(?i)\n--\S.*\n(?:(?:[\w-]+:|[ \t]).*\n){0,20}?"
    rb"content-type:\s*(?:image|audio|video|application)/"
)
_END_OF_HEADERS = re.compile(rb"\n\r?\n")
# Apple Mail puts a message's size on a line before it, and a property list after it.
_APPLE_SIZE = re.compile(rb"\d+ *\r?\n")
_APPLE_PROPERTIES = re.compile(rb"<\?xml[^<]*<(?:!DOCTYPE )?plist")


def read_message(stream: Stream, options: ReadOptions) -> Iterator[str]:
    data = b"".join(islice(_pieces(stream), LARGEST_MESSAGE // MIB))
    if size := _APPLE_SIZE.match(data):
        ends = [found.start() for found in _APPLE_PROPERTIES.finditer(data)]
        data = data[size.end() : max(ends, default=len(data))]
    yield _prose(data.lstrip(), options)


def read_mailbox(stream: Stream, options: ReadOptions) -> Iterator[str]:
    """The `mailbox` module needs a file on disk, which one inside an archive is not."""
    unreadable = 0
    for data in _messages(stream):
        try:
            yield _prose(re.sub(rb"\n>(>*From )", rb"\n\1", _without_attachments(data)), options)
        except UnreadableError, RecursionError:
            unreadable += 1
    if unreadable:
        raise UnreadableError(f"{unreadable:,} of its messages are encrypted or damaged")


def _pieces(stream: Stream) -> Iterator[bytes]:
    if marked_encoding(stream.peek()):  # An editor saved it again.
        return map(str.encode, decoded(stream, ReadOptions()))
    pieces = iter(partial(stream.read, MIB), b"")
    return pieces if b"\n" in stream.peek() else (data.replace(b"\r", b"\n") for data in pieces)


def _messages(stream: Stream) -> Iterator[bytes]:
    message = bytearray()
    for data in _pieces(stream):
        searched = max(len(message) - 1000, 0)
        message += data
        start = 0
        for separator in list(_SEPARATOR.finditer(message, searched)):
            yield bytes(message[start : separator.start() + 1])
            start = separator.end()
        del message[:start]
        del message[LARGEST_MESSAGE:-1000]
    if message:
        yield bytes(message)


def _without_attachments(data: bytes) -> bytes:
    """The parser works line by line, and nearly all the lines of a mailbox are attachments."""
    kept, start = [], 0
    while (header := _ATTACHMENT.search(data, start)) and (
        body := _END_OF_HEADERS.search(data, header.end())
    ):
        kept.append(data[start : body.end()])
        boundary = data.find(b"\n--", body.end() - 1)
        start = len(data) if boundary < 0 else boundary
    return b"".join([*kept, data[start:]])


def _prose(data: bytes, options: ReadOptions) -> str:
    texts = []
    for part in _bodies(message_from_bytes(data)):
        payload = part.get_payload(decode=True)
        if not isinstance(payload, bytes):
            continue
        charset = labelled_codec(part.get_content_charset() or options.encoding or "") or ""
        if hides_in_ascii(charset):
            text = without_surrogates(
                payload.decode(marked_encoding(payload) or charset, "replace")
            )
        else:
            text = decode_lines(payload, charset)
        if "-----BEGIN PGP MESSAGE-----" in text[:1000]:
            raise UnreadableError("encrypted")
        if part.get_content_subtype() == "html":
            from nwp_builder.sources.html import html_prose

            texts.append(own_text("".join(html_prose([text], is_mail=True))))
            continue
        text = own_text("".join(whole_lines([text])))
        if str(part.get_param("format")).lower() == "flowed":  # RFC 3676
            joint = "" if str(part.get_param("delsp")).lower() == "yes" else " "
            texts.append(re.sub(r" \n ?(?=[^\n])", joint, text))
        else:
            texts += paragraphs([text], options.lines)
    return "".join(texts)


def _bodies(message: Message) -> list[Message]:
    kind = message.get_content_type()
    if kind == "multipart/encrypted" or kind.endswith("pkcs7-mime"):
        raise UnreadableError("encrypted")
    if message.get_content_disposition() == "attachment" or message.get_filename():
        return []
    if kind in ("text/plain", "text/html"):
        return [message]
    if not (kind.startswith("multipart/") and message.is_multipart()):
        return []
    parts = [_bodies(part) for part in message.get_payload() if isinstance(part, Message)]
    if kind == "multipart/alternative":  # The plainest comes first.
        return next((part for part in parts if part and str(part[0].get_payload()).strip()), [])
    return [body for part in parts for body in part]
