"""Runs the examples of today's manual, and of the released one."""

import os
import re
import shlex
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest
from lxml import etree

from nwp_desktop.cli.arguments import parser
from nwp_desktop.cli.main import main
from nwp_desktop.engine import paths

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
RELEASED_MANUAL = ROOT / "tests/released/manual-0.1.0.md"
TEXT = "Thank you for the letter.\nThank you very much.\n" * 20
# They open a window, or use the network.
NOT_RUN = ("edit", "neural")


@pytest.fixture
def named_files(tmp_path, monkeypatch, build_model):
    """The files that the examples speak of."""
    monkeypatch.chdir(tmp_path)
    for name in ("notes/a.txt", "letter.txt", "~/Documents/thesis/one.md"):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(TEXT)
    Path("Sent.mbox").write_text(f"From a Mon Jan  4 10:00:00 2027\nSubject: Thanks\n\n{TEXT}")
    with zipfile.ZipFile("Coursera-SwiftKey.zip", "w") as archive:
        archive.writestr("final/en_US/en_US.blogs.txt", TEXT)
    model = build_model(TEXT)
    for table in ("model.arpa.gz", "counts.tsv"):
        assert main(["export", str(model), "-o", table]) == 0
    return model


def blocks(language):
    found = [
        (page.name, code)
        for page in (*PAGES, RELEASED_MANUAL)
        for code in re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
        if language != "sh" or re.search("^nwp ", code, re.MULTILINE)
    ]
    return pytest.mark.parametrize("code", [code for _, code in found], ids=[n for n, _ in found])


@blocks("sh")
def test_commands_run(named_files, code):
    for words in (shlex.split(line, comments=True) for line in code.splitlines()):
        if words[:1] == ["nwp"] and parser().parse_args(words[1:]).command not in NOT_RUN:
            assert main(words[1:]) == 0


@blocks("python")
def test_python_runs(named_files, monkeypatch, code):
    if "neural=True" in code:
        if "NWP_TEST_NEURAL" not in os.environ:
            pytest.skip("NWP_TEST_NEURAL does not name a prepared model")
        monkeypatch.setattr(paths, "neural_dir", lambda: Path(os.environ["NWP_TEST_NEURAL"]))
    exec(code, {})


@blocks("sql")
def test_queries_find_rows(named_files, code):
    with closing(sqlite3.connect(named_files)) as database:
        assert database.execute(code).fetchall()


def test_every_command_and_option_is_in_the_manual():
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    [commands] = [action.choices for action in parser()._actions if action.choices]
    names = [f"nwp {name}" for name in commands]
    names += [
        a.option_strings[0] for c in commands.values() for a in c._actions if a.option_strings
    ]
    assert not [name for name in names if name not in manual and name != "-h"]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]+)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name
        assert target.exists()
        if anchor:
            assert anchor in anchors(target)


def anchors(page):
    headings = re.findall("^#+ (.*)", page.read_text("utf-8").lower(), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings]


def test_the_readme_lists_every_page_and_every_picture_is_shown():
    readme = PAGES[0].read_text("utf-8")
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    assert not [page for page in PAGES[1:] if page.relative_to(ROOT).as_posix() not in readme]
    assert not [each for each in (ROOT / "docs/pictures").iterdir() if each.name not in manual]


def source_texts(suffix):
    folders = ("nwp_desktop", "builder", "resources/nwp_resources")
    files = [file for folder in folders for file in (ROOT / folder).rglob(f"*.{suffix}")]
    return {file.relative_to(ROOT).as_posix(): file.read_text("utf-8") for file in files}


def test_pages_that_the_source_names_exist():
    source = "".join(text for each in ("py", "toml", "md") for text in source_texts(each).values())
    named = set(re.findall(r"docs/[\w/-]+\.md", source))
    assert named
    assert not [name for name in named if not (ROOT / name).exists()]


def test_menu_paths_use_the_windows_own_labels():
    strings = etree.parse(str(ROOT / "resources/nwp_resources/translations/nwp_es.ts"))
    texts = (each.text.replace("’", "'") for each in strings.iter("source"))
    labels = tuple(re.sub("[&…]", "", text) + " " for text in texts)
    prose = " ".join(" ".join(page.read_text("utf-8").split()) for page in PAGES)
    steps = re.findall(r"(?<=\w > )[A-Z][^>|*.,]*", prose)
    assert len(steps) > 20
    # The sentence may go on after the last step.
    assert not [step for step in steps if not f"{step} ".startswith(labels)]


def test_only_the_download_can_reach_the_internet_and_nothing_logs():
    """The privacy page promises both. The pad's QtNetwork classes are local sockets."""
    risky = r"logging|socket|ssl|http\w*|urllib\w*|requests|huggingface_hub|PySide6\.QtNetwork"
    found = {
        (name, imported)
        for name, text in source_texts("py").items()
        for imported in re.findall(rf"^ *(?:import|from) ((?:{risky})\b.*)", text, re.MULTILINE)
        if not re.fullmatch(r"PySide6\.QtNetwork import (QLocal\w+,? ?)+", imported)
    }
    assert {name for name, _ in found} == {"nwp_desktop/engine/neural/fetch.py"}
    assert all(imported.startswith("huggingface_hub") for _, imported in found)
