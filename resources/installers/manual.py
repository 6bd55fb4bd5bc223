"""Turns the manual into web pages, which a computer with no programmer's tools can show."""

import html
import os
import re
import shutil
from itertools import pairwise
from pathlib import Path

from markdown_it import MarkdownIt

from project import LICENCES, ROOT

_PAGE = """\
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="color-scheme" content="light dark">
<title>{title}</title>
<style>
body {{ font: 1.1rem/1.5 system-ui, sans-serif; max-width: 48rem; margin: 2rem auto; }}
img {{ max-width: 100%; }}
pre {{ overflow-x: auto; }}
table {{ border-collapse: collapse; }}
td, th {{ border: 1px solid gray; padding: .3rem .6rem; text-align: left; }}
</style>
{body}"""


def write(folder: Path) -> None:
    """The folder must be beside the text of licences. README.html is the first page."""
    shutil.copytree(ROOT / "docs", folder / "docs", ignore=shutil.ignore_patterns("*.md"))
    pages = [*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")]
    for page in pages:
        target = (folder / page.relative_to(ROOT)).with_suffix(".html")
        licences = Path(os.path.relpath(folder.parent / LICENCES, target.parent)).as_posix()
        target.write_text(_as_html(page.read_text("utf-8"), licences), encoding="utf-8")


def _as_html(text: str, licences: str) -> str:
    text = re.sub(r"\]\([\w./]*(LICENSE|CREDITS\.md)[^)]*\)", f"]({licences})", text)
    text = re.sub(r"(\]\([\w./-]+)\.md\b", r"\1.html", text)
    markdown = MarkdownIt().enable("table")
    tokens = markdown.parse(text)
    for token, heading in pairwise(tokens):
        if token.type == "heading_open":
            token.attrSet("id", re.sub(r"[^\w -]", "", heading.content.lower()).replace(" ", "-"))
    body = markdown.renderer.render(tokens, markdown.options, {})
    return _PAGE.format(title=html.escape(tokens[1].content), body=body)
