"""editor.ini was written by the first release, with nearly every setting changed."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import QLocale

from nwp_builder.core.language import Language
from nwp_desktop.editor.settings import Settings, Store
from nwp_desktop.engine import library, paths

RELEASED = Path(__file__).with_name("editor.ini")
CHOSEN = Settings(
    placement="bar",
    chip_count=3,
    chip_size=150,
    pause=300,
    timing="words",
    tab_accepts=False,
    number_keys="F",
    toggle_key="F12",
    auto_space=False,
    auto_capitals=False,
    learning=False,
    underline=False,
    databases=["Café, notes", "English"],
    theme="contrast",
    font_family="DejaVu Serif",
    font_size=20,
    line_spacing=200,
    zoom=120,
    announce=False,
    speak_on_hover=True,
)


@pytest.fixture(autouse=True)
def french_system(qapp):
    before = QLocale()
    QLocale.setDefault(QLocale("fr_FR"))
    yield
    QLocale.setDefault(before)


def test_every_setting_is_kept_and_the_writer_stays_in_english(build_model):
    shutil.copy(RELEASED, paths.config_dir())
    shutil.copy(build_model("The ward is quiet.", language="en"), library.path_of("Café, notes"))
    for store in (Store(), Store()):
        assert store.settings == replace(CHOSEN, language="en-US")
        history = store.history()
        assert (history.hint_seen, history.current_file) == (True, "letters/été.txt")
        assert history.open_files == ["letters/été.txt"]
        assert list(history.recent.items()) == [("letters/été.txt", 5), ("old.txt", 0)]
        assert history.geometry.startswith("01d9d0cb")


@pytest.mark.parametrize("tag", ["ru", "und"])
def test_a_database_that_was_used_alone_still_is(build_model, tag):
    alone = RELEASED.read_text().replace(', \\"English\\"', "")
    (paths.config_dir() / "editor.ini").write_text(alone)
    shutil.copy(build_model("Мы любим зиму.", language=tag), library.path_of("Café, notes"))
    settings = Store().settings
    assert settings.language == tag
    assert library.in_use(settings.databases, Language.of(tag)) == ["Café, notes"]
