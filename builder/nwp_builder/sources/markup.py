"""The prose of HTML and Markdown."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from lxml import etree

from nwp_builder.sources.options import ReadOptions
from nwp_builder.sources.plain import decoded, whole_lines
from nwp_builder.sources.streams import Stream, check_document_size

GAP = "@code"
"""Stands for code in a sentence. The tokenizer takes it as unknown, so no n-gram spans it."""

_NOT_PROSE = frozenset(
    """title script style template noscript svg iframe object pre xmp listing textarea select button
    nav rt rp del""".split()  # noqa: SIM905
)
_INLINE_CODE = frozenset(("code", "kbd", "samp", "tt", "math"))
_INLINE = frozenset(
    """a abbr acronym b bdi bdo big cite data dfn em font i img ins label mark nobr q ruby s small
    span strike strong sub sup time u var wbr del rt rp script style""".split()  # noqa: SIM905
)
_HIDDEN_STYLE = re.compile(r"display\s*:\s*none")
_QUOTED_MAIL = re.compile(r"gmail_(?:quote|signature)|yahoo_quoted|moz-(?:cite-prefix|signature)")
_CHARSET = re.compile(rb"""(?i)<(?:meta[^>]+charset|\?xml[^>]+encoding)\s*=\s*["']?([\w-]+)""")
_FRONT_MATTER = re.compile(r"\A(---|\+\+\+)[ \t]*\n(?=[\w#\[])(?s:.*?)\n(?:\1|\.\.\.)[ \t]*\n")
_FENCE = re.compile(r"(?m)^ {0,3}(?:```[^`\n]*$|````|~~~)")


def read_html(stream: Stream, options: ReadOptions) -> Iterator[str]:
    charset = _CHARSET.search(stream.peek())
    return html_prose(decoded(stream, options, charset[1].decode() if charset else ""))


def read_markdown(stream: Stream, options: ReadOptions) -> Iterator[str]:
    from cmarkgfm import Options, markdown_to_html_with_extensions

    # "Unsafe" passes inline HTML on, so that its text is kept. Nothing is ever displayed.
    flags = Options.CMARK_OPT_UNSAFE | Options.CMARK_OPT_FOOTNOTES
    if options.lines == "messages":
        flags |= Options.CMARK_OPT_HARDBREAKS
    return html_prose(
        markdown_to_html_with_extensions(part, flags, ["table", "strikethrough", "tasklist"])
        for part in _markdown_parts(whole_lines(decoded(stream, options)))
    )


def _markdown_parts(blocks: Iterator[str]) -> Iterator[str]:
    """The parser takes many times a text's size, so a long one is cut between paragraphs."""
    text = _FRONT_MATTER.sub("", next(blocks, ""))
    for block in blocks:
        end = text.rfind("\n\n") + 1
        if len(_FENCE.findall(text, 0, end)) % 2 == 0:
            yield text[:end]
            text = text[end:]
        text += block
        check_document_size(len(text))
    yield text


def html_prose(pieces: Iterable[str], is_mail: bool = False) -> Iterator[str]:
    """Text in pieces, with a newline after each block element. No tree is built."""
    prose: Any = _Prose(is_mail)  # the stubs want methods that lxml does not
    parser = etree.HTMLParser(target=prose, encoding="utf-8", huge_tree=True)
    parser.feed(b" ")  # a parser that was never fed cannot be closed
    for piece in pieces:
        parser.feed(piece.replace("\0", " ").encode())
        yield prose.take()
    parser.close()
    yield prose.take() + "\n"


class _Prose:
    """A target for lxml's parser, which reports an end for every start."""

    def __init__(self, is_mail: bool) -> None:
        self._is_mail = is_mail
        self._parts: list[str] = []
        self._skipping = 0

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        if self._skipping:
            self._skipping += 1
        elif tag in _INLINE_CODE:
            self._parts.append(GAP)
            self._skipping = 1
        else:
            self.end(tag)
            if self._is_mail and tag == "blockquote":
                self._parts.append(">\0")  # as plain-text mail shows it
                self._skipping = 1
            elif tag in _NOT_PROSE or (attributes and self._is_hidden(attributes)):
                self._skipping = 1

    def end(self, tag: str) -> None:
        if self._skipping:
            self._skipping -= 1
        elif tag not in _INLINE and ":" not in tag:
            self._parts.append("\0")

    def data(self, text: str) -> None:
        if not self._skipping:
            self._parts.append(text)

    def close(self) -> None:
        pass

    def take(self) -> str:
        """The text since the last call. Until here, NUL stands for the end of a paragraph."""
        text = "".join(self._parts)
        self._parts.clear()
        for space in "\n\r\t\f":
            text = text.replace(space, " ")
        return re.sub("\0[\0 ]*", "\n", text)

    def _is_hidden(self, attributes: Mapping[str, str]) -> bool:
        return bool(
            "hidden" in attributes
            or "data-footnote-ref" in attributes
            or "data-footnote-backref" in attributes
            or attributes.get("role") == "navigation"
            or _HIDDEN_STYLE.search(attributes.get("style", ""))
            or (self._is_mail and _QUOTED_MAIL.search(attributes.get("class", "")))
        )
