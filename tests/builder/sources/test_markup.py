import pytest

from nwp_builder.core.tokens import UNKNOWN, tokenize


def test_html_gives_its_visible_prose(lines_of):
    page = """<!DOCTYPE html><html><head><title>Tab</title><style>p {}</style></head><body>
    <nav><a href="/">Home</a></nav><h1>Fish &amp; chips</h1><!-- note -->
    <p>They were <b>un</b>usually
    <a href="x">good</a><script>go("<p>")</script> today.<p>Second<br>line
    <pre><code>rm file</code></pre><ul><li>one<li>two</ul><p hidden>no</p>
    <div style="display: none"><p>no</p></div><table><tr><td>left<td>right</table>"""
    expected = ["Fish & chips", "They were unusually good today.", "Second", "line", "one", "two"]
    assert lines_of("a.html", page) == lines_of("saved page", page) == [*expected, "left", "right"]


def test_html_may_declare_its_encoding_but_utf_8_outranks_that(lines_of):
    page = '<meta charset="iso-8859-2"><p>Łódź</p>'
    assert lines_of("a.html", page.encode("iso-8859-2")) == lines_of("b.html", page) == ["Łódź"]


def test_long_and_badly_nested_html_is_read_to_the_end(lines_of):
    assert lines_of("a.html", "<div><font>a few words" * 60_000) == ["a few words"] * 60_000
    assert lines_of("a.html", "<p>one</p></body></html><p>two</p>") == ["one", "two"]


def test_markdown_gives_its_prose(lines_of):
    text = (
        "---\ntitle: Notes\n---\n# A heading\n\nSome **bold** and [linked](http://a.b/c) words\n"
        "on two lines.[^1] ![alt](p.png)\n\n```python\nprint(1)\n```\n\n    indented code\n\n"
        "- [x] an item\n\n| left | right |\n|---|---|\n\n> Quoted <i>words</i>\n\n[^1]: A note.\n"
    )
    expected = ["A heading", "Some bold and linked words on two lines.", "an item", "left", "right"]
    for saved in (text, text.replace("\n", "\r\n").encode("utf-16")):
        assert lines_of("a.md", saved) == [*expected, "Quoted words", "A note."]
    assert lines_of("a.md", "one\ntwo\n", lines="messages") == ["one", "two"]


def test_long_markdown_is_not_cut_inside_a_code_block(lines_of):
    section = "Some\nprose\n\n```sh\n" + "make\n\n" * 3000 + "```\n\n"
    assert lines_of("a.md", section * 200) == ["Some prose"] * 200


def test_inline_code_leaves_a_gap_that_no_ngram_spans(lines_of):
    (line,) = lines_of("a.md", "Run `make all`, then rest")
    assert tokenize(line) == ["Run", UNKNOWN, ",", "then", "rest"]


@pytest.mark.parametrize(
    "tag", ["<title>", "<script>", "<STYLE>", "<pre>", "<nav>", "<!--", "<div>"]
)
@pytest.mark.parametrize("later", ["", "```\n</script></title></style></pre></nav>\n```\n\n"])
def test_a_tag_that_markdown_mentions_hides_nothing(lines_of, tag, later):
    lines = lines_of("a.md", f"Put the {tag} tag first.\n\n{tag} opens it.\n\n{later}The end.\n")
    assert tokenize(lines[0])[:5] == ["Put", "the", UNKNOWN, "tag", "first"]
    assert lines[1].endswith("opens it.") and lines[2:] == ["The end."]


def test_real_scripts_and_comments_in_markdown_are_left_out(lines_of):
    text = (
        "One\n\n<script>\nlet a\n\nlet b\n</script>\n\n<!-- not\n\nyet -->\n\nTwo ~~no~~ <!-- x -->"
    )
    assert lines_of("a.md", text) == ["One", "Two"]


def test_a_long_markdown_paragraph_stays_whole(lines_of):
    assert lines_of("a.md", "some words here\n" * 2000) == [" ".join(["some words here"] * 2000)]


def test_markdown_nested_too_deep_is_reported(read, write, lines_of):
    assert lines_of("a.md", "> " * 20 + "deep\n\nafter") == ["deep", "after"]
    assert "nested" in read(write("a.md", "> " * 200 + "deep")).skipped["a.md"]


@pytest.mark.parametrize(
    "furniture",
    [
        "<header><p>The Daily Spade</p></header>",
        '<div class="col site-footer"><p>All rights reserved</div>',
        '<div id="sidebar">Popular now</div>',
        '<div role="contentinfo">Imprint</div>',
        '<div class="cookie-banner">We value your privacy</div>',
        '<div><a href="a">About</a><a href="h">Help</a> | <a href="l">Legal</a></div>',
    ],
    ids=range(6),
)
def test_what_surrounds_an_article_is_left_out(lines_of, furniture):
    article = (
        '<article><header><h1><a href="/">Beans</a></h1></header><p>Sow <a href="e">early</a>.'
    )
    page = (
        f'<body class="sidebar"><div class="has-sidebar">{furniture}{article}</article>{furniture}'
    )
    assert lines_of("a.html", page) == ["Beans", "Sow early."]


def test_a_page_that_marks_its_main_part_gives_only_that(lines_of):
    page = "<div>Log in</div><main><p>Sow early.<aside>Advert</aside></main><div>Our shops</div>"
    assert lines_of("a.html", page) == ["Sow early."]


@pytest.mark.parametrize("underline", ["=", "=====", "--", "-----"])
@pytest.mark.parametrize("margin", ["", "> "])
def test_an_underlined_markdown_heading_stands_alone(lines_of, underline, margin):
    text = "".join(f"{margin}{line}\n" for line in ("Beans", underline, "Sow < reap", "early"))
    assert lines_of("a.md", text) == ["Beans", "Sow < reap early"]
