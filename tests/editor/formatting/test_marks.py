import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nwp_desktop.editor.formatting import commands
from nwp_desktop.editor.formatting.marks import Kind, Style
from nwp_desktop.editor.formatting.paragraphs import Paragraph, Run, as_marked_text, parse

B, I = Style.BOLD, Style.ITALIC  # noqa: E741
ORDINARY = [
    "2*3*4 = 24 and 2 * 3 * 4 = 24",
    "(a+b)*(c+d)*(e+f) and 2*(3+4)*5 and x**2 + y**2 and 2 ** 3 ** 4",
    "I got an A* in maths and an A* in art, at a 5* hotel.",
    "what the f*** is this s***, f**k",
    "*Terms apply",
    "Name: ______ Date: ______ and ___ or _ and _",
    "my_file_name and _private",
    "Delete *.txt and *.bak in C:\\Temp\\*, or in /tmp/*/old/*.",
    "1066. The Normans came.",
    "3. Mai war ein Montag.",
    "    An indent, then  two spaces",
    "\tA tab",
    "#1 fan #blessed",
    "-5 degrees",
    "+ 3",
    "* * *",
    "***",
    "---",
    "*~*~*~* ^_^ hello ^_^ -_- no -_- *_* wow *_*",
    "> <b>not bold</b> &amp; `code` [a](b) ~~c~~ \\n",
    "",
]


@pytest.mark.parametrize("line", ORDINARY)
def test_ordinary_text_has_no_marks(line):
    assert parse([line]) == [Paragraph([Run(line)] if line else [])]


@pytest.mark.parametrize(
    ("line", "runs"),
    [
        ("a **b c** d", [("a ", 0), ("b c", B), (" d", 0)]),
        ("*a*, _b_, __c__.", [("a", I), (", ", 0), ("b", I), (", ", 0), ("c", B), (".", 0)]),
        ("***a*** **b *c***", [("a", B | I), (" ", 0), ("b ", B), ("c", B | I)]),
        ("l'*été* (*2*3*)", [("l'", 0), ("été", I), (" (", 0), ("2*3", I), (")", 0)]),
        ("**after a chip **", [("after a chip ", B)]),
        ("这是**重要**的", [("这是", 0), ("重要", B), ("的", 0)]),
        ("\\*sigh* and **\\*so***", [("*sigh* and ", 0), ("*so*", B)]),
        ("\\- Bonjour", [("- Bonjour", 0)]),
    ],
)
def test_marks_give_styles(line, runs):
    assert parse([line]) == [Paragraph([Run(*run) for run in runs])]


def test_headings_and_lists_keep_their_typed_numbers():
    lines = ["## Plan", "4) a", "  - b", "\t\t* c", "5) d", "", "1. e", "7. f"]
    assert [(p.kind, p.level, p.number, p.text) for p in parse(lines)] == [
        (Kind.HEADING, 2, 0, "Plan"),
        (Kind.NUMBERED, 0, 4, "a"),
        (Kind.BULLET, 1, 0, "b"),
        (Kind.BULLET, 2, 0, "c"),
        (Kind.NUMBERED, 0, 5, "d"),
        (Kind.TEXT, 0, 0, ""),
        (Kind.NUMBERED, 0, 1, "e"),
        (Kind.TEXT, 0, 0, "7. f"),
    ]


WORDS = st.sampled_from(["a", "word", "2*3", "it's", "(so)", "end.", "é😀", "#1", "-5"])
STYLES = st.sampled_from([Style.PLAIN, B, I, B | I])


@settings(max_examples=300)
@given(st.lists(st.tuples(WORDS, STYLES), min_size=1, max_size=6))
def test_styled_words_can_be_written_as_marks(words):
    runs = [run for word, style in words for run in (Run(" "), Run(word, style))]
    (found,) = parse([as_marked_text([Paragraph([Run("So"), *runs])])])
    assert [(word, run.style) for run in found.runs for word in run.text.split()][1:] == words


def changed(marked, command):
    """Runs a command on a line whose caret is drawn as ‸, or whose selection is in «»."""
    start = min(marked.find(sign) % 999 for sign in "‸«")
    end = max(start, marked.find("»") - 1)
    line, start, end = command("".join(c for c in marked if c not in "‸«»"), start, end)
    inside = f"«{line[start:end]}»" if start != end else "‸"
    return line[:start] + inside + line[end:]


@pytest.mark.parametrize(
    ("before", "style", "after"),
    [
        ("a ‸", B, "a **‸**"),
        ("a **‸**", B, "a ‸"),
        ("a **‸**", I, "a ***‸***"),
        ("a ***‸***", B, "a *‸*"),
        ("**a ‸**", I, "**a *‸***"),
        ("**a b‸**", B, "**a b**‸"),
        ("**a b ‸**", B, "**a b** ‸"),
        ("***a ‸***", B, "***a** ‸*"),
        ("a wo‸rd.", B, "a **wo‸rd**."),
        ("don't‸", I, "*don't*‸"),
        ("a **wo‸rd**.", B, "a wo‸rd."),
        ("a **word**‸", I, "a ***word***‸"),
        ("a **word**‸", B, "a word‸"),
        ("‸- item", B, "- **‸item**"),
    ],
)
def test_a_style_at_the_caret(before, style, after):
    assert changed(before, lambda line, at, _: commands.toggle_at_caret(line, at, style)) == after


@pytest.mark.parametrize(
    ("before", "style", "after"),
    [
        ("a« b c »d", B, "a **«b c»** d"),
        ("un«believ»able", I, "*«unbelievable»*"),
        ("«**a b**»", B, "«a b»"),
        ("**a «b» c**", B, "**a** «b» **c**"),
        ("**«a»** _b_", I, "***«a»*** _b_"),
        ("«a **b** c»", B, "**«a b c»**"),
        ("«# a»", I, "# *«a»*"),
    ],
)
def test_a_style_on_a_selection(before, style, after):
    def toggle(*part):
        return commands.restyle(*part, style, not commands.has_style(*part, style))

    assert changed(before, toggle) == after


@settings(max_examples=400)
@given(st.text("ab *_.\\-(", max_size=14), st.sampled_from([B, I]), st.booleans(), st.data())
def test_a_style_never_changes_the_words(line, style, is_on, data):
    start, end = sorted(data.draw(st.integers(0, len(line))) for _ in range(2))
    after = commands.restyle(line, start, end, style, is_on).line
    assert parse([after])[0].text == parse([line])[0].text
