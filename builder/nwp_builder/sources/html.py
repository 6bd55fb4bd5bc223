"""The prose of HTML: a page's main text, or the body of a message."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from lxml import etree

from nwp_builder.sources.options import ReadOptions
from nwp_builder.sources.plain import decoded
from nwp_builder.sources.streams import Stream

GAP = "@code"
"""Stands for code in a sentence. The tokenizer takes it as unknown, so no n-gram spans it."""

NOT_PROSE = frozenset(
    """title script style template noscript svg iframe object pre xmp listing textarea select button
    nav rt rp del noembed noframes datalist""".split()  # noqa: SIM905
)
INLINE_CODE = frozenset(("code", "kbd", "samp", "tt", "math"))
INLINE = frozenset(
    """a abbr acronym b bdi bdo big cite data dfn em font i img ins label mark nobr q ruby s small
    span strike strong sub sup time u var wbr del rt rp script style""".split()  # noqa: SIM905
)
_HIDDEN_STYLE = re.compile(r"(?i)display\s*:\s*none|visibility\s*:\s*hidden")
_QUOTED_MAIL = re.compile(r"gmail_(?:quote|signature)|yahoo_quoted|moz-(?:cite-prefix|signature)")
_CHARSET = re.compile(rb"""(?i)<(?:meta[^>]+charset|\?xml[^>]+encoding)\s*=\s*["']?([\w-]+)""")
_FURNITURE_TAGS = frozenset(("aside", "footer", "dialog", "menu", "label"))
_FURNITURE_ROLES = frozenset(
    ("banner", "complementary", "contentinfo", "dialog", "alertdialog", "menu", "search")
)
_FURNITURE_NAME = re.compile(
    r"""(?ix)(?<!\S)(?:(?:site|page|main|global|top|left|right|post|entry|article)[-_]?)?
    (?:footer|sidebar|nav|navbar|navigation|menu|masthead|breadcrumbs?|pagination|toc|comments
      |comment-?list|related|share|sharing|social|newsletter|ads?|advert|advertisement|sponsored
      |cookies?(?=[-_])|copyright|sr-only|screen-reader-text|visually-?hidden)
    (?:[-_]?(?:area|banner|bar|box|buttons|consent|container|links|notice|posts|section))?(?!\S)"""
)
_HEADINGS = frozenset(("h1", "h2", "h3", "h4", "h5", "h6"))
# The libxml2 in lxml's Windows wheels would drop whatever follows this tag.
_PAGE_END = re.compile(r"(?i)</html\s*>")
_WORD = re.compile(r"\w")


def read_html(stream: Stream, options: ReadOptions) -> Iterator[str]:
    charset = _CHARSET.search(stream.peek())
    return _parsed(decoded(stream, options, charset[1].decode() if charset else ""), _MainText())


def html_prose(pieces: Iterable[str], is_mail: bool = False) -> Iterator[str]:
    """Text in pieces, with a newline after each block element."""
    return _parsed(pieces, _Prose(is_mail))


def _parsed(pieces: Iterable[str], target: Any) -> Iterator[str]:
    """No tree is built, so a page may be of any size."""
    parser = etree.HTMLParser(target=target, encoding="utf-8", huge_tree=True)
    parser.feed(b" ")  # A parser that was never fed cannot be closed.
    for piece in pieces:
        parser.feed(_PAGE_END.sub("", piece.replace("\0", " ")).encode())
        yield target.take()
    parser.close()
    yield target.take() + "\n"


class _Prose:
    """A target for lxml's parser, which reports an end for every start."""

    def __init__(self, is_mail: bool) -> None:
        self._is_mail = is_mail
        self._parts: list[str] = []
        self._skipping = 0

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        if self._skipping:
            self._skipping += 1
        elif tag in INLINE_CODE:
            self._parts.append(GAP)
            self._skipping = 1
        else:
            self._break_at(tag)
            if self._is_mail and tag == "blockquote":
                self._parts.append(">\0")  # Plain-text mail marks a quote in this way.
                self._skipping = 1
            elif tag in NOT_PROSE or (attributes and self._is_hidden(attributes)):
                self._skipping = 1

    def end(self, tag: str) -> None:
        if self._skipping:
            self._skipping -= 1
        else:
            self._break_at(tag)

    def _break_at(self, tag: str) -> None:
        if tag not in INLINE and ":" not in tag:
            self._end_paragraph()

    def _end_paragraph(self) -> None:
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
            or attributes.get("role") in ("navigation", "doc-noteref", "doc-backlink")
            or _HIDDEN_STYLE.search(attributes.get("style", ""))
            or (self._is_mail and _QUOTED_MAIL.search(attributes.get("class", "")))
        )


class _MainText(_Prose):
    """The prose of a web page, without the menus, sidebars and footers around it."""

    def __init__(self) -> None:
        super().__init__(is_mail=False)
        self._roles: list[str] = []
        self._open: Counter[str] = Counter()
        self._has_main = False
        self._paragraph_start = 0
        self._has_plain_words = False

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        role = "" if self._skipping else self._role(tag, attributes)
        if role == "main" and not self._has_main:
            self._parts.clear()
            self._has_main = True
        self._roles.append(role)
        self._open[role] += 1
        super().start(tag, attributes)
        if role == "furniture":
            self._skipping = 1

    def end(self, tag: str) -> None:
        super().end(tag)
        self._open[self._roles.pop()] -= 1

    def data(self, text: str) -> None:
        if self._skipping or (self._has_main and not (self._open["main"] or self._open["article"])):
            return
        self._parts.append(text)
        if not self._has_plain_words and (self._open["heading"] or not self._open["link"]):
            self._has_plain_words = bool(_WORD.search(text))

    def take(self) -> str:
        self._paragraph_start = 0
        return super().take()

    def _end_paragraph(self) -> None:
        if not self._has_plain_words:  # A paragraph of nothing but links is a menu.
            del self._parts[self._paragraph_start :]
        super()._end_paragraph()
        self._paragraph_start, self._has_plain_words = len(self._parts), False

    def _role(self, tag: str, attributes: Mapping[str, str]) -> str:
        if tag == "main" or attributes.get("role") == "main":
            return "main"
        if tag == "a" and "href" in attributes:
            return "link"
        if tag in _HEADINGS:
            return "heading"
        if tag == "article":
            return tag
        names = f"{attributes.get('class', '')} {attributes.get('id', '')}" if attributes else ""
        is_furniture = (
            tag in _FURNITURE_TAGS
            or (tag == "header" and not (self._open["main"] or self._open["article"]))
            or attributes.get("role") in _FURNITURE_ROLES
            or (tag not in ("html", "body", "section") and _FURNITURE_NAME.search(names))
        )
        return "furniture" if is_furniture else ""
