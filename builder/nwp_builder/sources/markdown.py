"""The prose of Markdown."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from nwp_builder.sources.html import GAP, INLINE, INLINE_CODE, NOT_PROSE, html_prose
from nwp_builder.sources.options import ReadOptions
from nwp_builder.sources.plain import decoded, whole_lines
from nwp_builder.sources.streams import Stream, UnreadableError, check_document_size

DEEPEST_NESTING = 60
_FRONT_MATTER = re.compile(r"\A(---|\+\+\+)[ \t]*\n(?=[\w#\[])(?s:.*?)\n(?:\1|\.\.\.)[ \t]*\n")
_FENCE = re.compile(r"(?m)^ {0,3}(?:```[^`\n]*$|````|~~~)")
_FOOTNOTE_MARK = re.compile(r"\[\^[^\s\[\]]{1,50}\]")
_FOOTNOTE = re.compile(r"(?m)^\[\^[^\s\[\]]{1,50}\]:[ \t]*")
_UNDERLINE = re.compile(r"(?m)^([ >]*)(?:=+|--)[ \t]*$")
_CHECKBOX = re.compile(r"\A\[[ xX]\] ")
_HIDING_TAG = re.compile(
    rf"(?i)<(?:({'|'.join(sorted(NOT_PROSE | INLINE_CODE))}|plaintext)(?: [^<>\n]*)?>|!--)"
)
_IN_A_SENTENCE = re.compile(r"[,.:;]? [^\W\d_]")
_TAG_NAME = re.compile(r"</?(\w*)")
_FORMATTING = (INLINE | INLINE_CODE | {"br", ""}) - {"script", "style"}
_MARKUP = re.compile(r"[\\`*_\[<&~]|  \n")
_PASSAGE = re.compile(r"(?s).{1,5000}(?:\n|\Z)|.{1,5000}\s|.{1,5000}")


def read_markdown(stream: Stream, options: ReadOptions) -> Iterator[str]:
    settings = {"html": True, "breaks": options.lines == "messages", "maxNesting": DEEPEST_NESTING}
    parser = MarkdownIt("js-default", settings)
    # The rule for underlined headings reads every paragraph twice. `_prepared` does its work.
    parser.disable("lheading")
    parser.core.ruler.before("inline", "passages", _cut_into_passages)
    parser.core.ruler.push("tags", _hide_mentioned_tags)
    parts = _parts(whole_lines(decoded(stream, options)))
    return html_prose(parser.render(_prepared(part)) for part in parts)


def _parts(blocks: Iterator[str]) -> Iterator[str]:
    """The parser takes many times a text's size, so a long one is cut between paragraphs."""
    text = _FRONT_MATTER.sub("", next(blocks, ""))
    for block in blocks:
        end = text.rfind("\n\n") + 1 or len(text)
        if len(_FENCE.findall(text, 0, end)) % 2 == 0:
            yield text[:end]
            text = text[end:]
        text += block
        check_document_size(len(text))
    yield text


def _prepared(text: str) -> str:
    """The text without underlines, footnote marks, and tags that would hide all that follows."""
    text = _FOOTNOTE_MARK.sub("", _FOOTNOTE.sub("\n", _UNDERLINE.sub(r"\1", text)))
    last_ends = {end[0].lower(): end.start() for end in re.finditer(r"</\w+>|-->", text)}

    def replace(tag: re.Match[str]) -> str:
        closing = f"</{tag[1].lower()}>" if tag[1] else "-->"
        rest = text[tag.end() : tag.end() + 1000].partition("\n")[0]
        is_mention = tag[1] and _IN_A_SENTENCE.match(rest) and closing not in rest.lower()
        return GAP if is_mention or last_ends.get(closing, 0) < tag.end() else tag[0]

    return _HIDING_TAG.sub(replace, text)


def _cut_into_passages(state: StateCore) -> None:
    """The parser's time can grow with the square of a paragraph's length, so long ones are cut."""
    tokens: list[Token] = []
    for token in state.tokens:
        if token.level >= DEEPEST_NESTING - 1:
            raise UnreadableError("its lists or quotes are nested too deep")
        if token.type == "inline":
            passages = _PASSAGE.findall(_CHECKBOX.sub("", token.content))
            for part in passages:
                # Most passages hold no markup, and the parser is slow to find that out.
                kind = "inline" if state.md.options["breaks"] or _MARKUP.search(part) else "text"
                tokens.append(Token(kind, "", 0, content=part, children=[]))
        else:
            tokens.append(token)
    state.tokens = tokens


def _hide_mentioned_tags(state: StateCore) -> None:
    """A tag in a sentence either formats words, or is itself what the sentence is about."""
    for token in state.tokens:
        for child in token.children or ():
            name = _TAG_NAME.match(child.content) if child.type == "html_inline" else None
            if name and name[1].lower() not in _FORMATTING:
                child.content = GAP
            elif child.tag == "s":  # Words that are struck out count as deleted.
                child.tag = "del"
