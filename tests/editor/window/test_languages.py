import shutil

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QDialog, QPushButton, QSlider

from nwp_builder.core.language import Language
from nwp_desktop.editor.window import languages
from nwp_desktop.engine import library, paths
from nwp_desktop.engine.network.rescorer import NETWORK_FILE

FRENCH = "Je suis dans le jardin avec les enfants, et nous avons une belle journée pour la fête.\n"
SWEDISH = "Jag är här och det är inte så att han har en bil, men vi kan gå till det som de vill.\n"


@pytest.fixture(autouse=True)
def small_french(monkeypatch, build_model):
    """A small database stands in for the shipped French one, and offers come quickly."""
    model, shipped = build_model(FRENCH * 4, language="fr"), Language.model.fget
    stand_in = property(lambda self: model if self.code == "fr" else shipped(self))
    monkeypatch.setattr(Language, "model", stand_in)
    monkeypatch.setattr(languages, "_PAUSE_MS", 10)


@pytest.fixture
def system():
    before = QLocale()
    yield lambda name: QLocale.setDefault(QLocale(name))
    QLocale.setDefault(before)


def shown(writer):
    return writer.window.status.language.text()


def press(writer, label):
    buttons = writer.window.findChildren(QPushButton)
    [button] = [each for each in buttons if each.text().replace("&", "").startswith(label)]
    button.click()


@pytest.mark.parametrize(
    ("locale", "name"),
    [
        ("fr_CA", "Français"),
        ("en_AU", "English (UK)"),
        ("en_US", "English (US)"),
        ("C", "English (US)"),
    ],
)
def test_the_first_start_follows_the_system(launch, system, locale, name):
    system(locale)
    writer = launch()
    assert (shown(writer), writer.notices) == (name, [])


def test_a_system_language_that_we_lack_points_to_building_once(launch, system):
    system("sv_SE")
    writer = launch()
    assert shown(writer) == "English (US)"
    assert "Svenska" in writer.notices[0]
    press(writer, "Build from My Text")
    assert writer.window.findChild(QDialog).windowTitle() == "Build from My Text"
    assert launch().notices == []


def test_each_tab_has_its_language_and_a_file_keeps_it(launch, letter):
    letter.write_text("Je ")
    writer = launch(letter)
    writer.action("Français").trigger()
    writer.press("End")
    writer.type("s")
    assert writer.words[0] == "suis"
    writer.press("Ctrl+S", "Ctrl+N")
    writer.type("Thank ")
    assert (shown(writer), writer.words[0]) == ("English (US)", "you")
    writer.press("Ctrl+Tab")
    writer.type("uis d")
    assert (shown(writer), writer.words[0]) == ("Français", "dans")
    assert shown(launch(letter)) == "Français"


def test_the_language_of_an_unsaved_document_is_kept_for_it_and_for_new_ones(launch, letter):
    writer = launch()
    writer.action("Français").trigger()
    writer.type("Je ")
    writer.will_answer(letter)
    writer.press("Ctrl+S")
    writer.activate()
    writer.press("Ctrl+N")
    assert shown(writer) == "Français"
    writer.action("English (UK)").trigger()
    assert shown(launch(letter)) == "Français"


def test_plain_french_brings_one_offer_to_switch(writer, qtbot):
    writer.paste(FRENCH)
    qtbot.waitUntil(lambda: bool(writer.notices))
    assert shown(writer) == "English (US)"
    press(writer, "Switch to Français")
    assert (shown(writer), writer.notices) == ("Français", [])
    writer.action("English (US)").trigger()
    writer.paste(FRENCH)
    qtbot.wait(100)
    assert writer.notices == []


def test_text_in_a_language_that_we_lack_points_to_building(launch, letter, qtbot):
    letter.write_text(SWEDISH, encoding="utf-8")
    writer = launch(letter)
    qtbot.waitUntil(lambda: bool(writer.notices))
    assert "does not have this language yet: Svenska" in writer.notices[0]


@pytest.fixture
def own(build_model):
    for name, text, tag in (
        ("Ward", "The zorblax is here.", "en"),
        ("Devoirs", "Le zorbique est ici.", "fr"),
        ("Письма", "Мы любим зиму.", "ru"),
    ):
        shutil.copy(build_model(text, language=tag), library.path_of(name))


def test_the_documents_language_decides_which_databases_are_used(own, launch):
    writer = launch(databases=["Ward", "Devoirs", "Письма", "English"])
    for name, databases, typed, word in (
        ("English (UK)", "Ward + English", "The zorb", "zorblax"),
        ("Français", "Devoirs + Français", "Le zorb", "zorbique"),
        ("Русский", "Письма", "Мы люб", "любим"),
    ):
        writer.action(name).trigger()
        writer.type(f"\n{typed}")
        assert (writer.window.status.database.text(), writer.words[0]) == (databases, word)
    writer.store.change(databases=["Ward"])
    assert (shown(writer), writer.assistant.databases) == ("English (US)", ["Ward"])


def test_using_a_new_database_switches_to_its_language_and_leaves_the_others(own, launch):
    writer = launch(databases=["Ward", "English"])
    writer.action("Build from My Text").trigger()
    dialog = writer.window.findChild(QDialog)
    dialog.chosen.emit(["Devoirs", "English"])
    assert (shown(writer), writer.assistant.databases) == ("Français", ["Devoirs", "English"])
    dialog.chosen.emit(["Письма"])
    assert (shown(writer), writer.assistant.databases) == ("Русский", ["Письма"])
    writer.action("English (US)").trigger()
    assert writer.assistant.databases == ["Ward", "English"]


@pytest.fixture
def real_english(launch, monkeypatch):
    monkeypatch.setattr(paths, "ENGLISH_MODEL", Language.of("en").model)


def test_the_slider_sets_how_much_ones_own_databases_count(own, real_english, launch):
    writer = launch(databases=["Ward", "English"])
    firsts = []
    for steps in (1, 10):
        writer.action("Databases").trigger()
        dialog = writer.window.findChildren(QDialog)[-1]
        dialog.findChild(QSlider, "own_share").setValue(steps)
        dialog.reject()
        writer.activate()
        writer.type("\n")
        firsts.append(writer.assistant.suggest("The ", 1, True)[0].probability)
    assert firsts[1] > 5 * firsts[0]
    assert writer.assistant.suggest("The ", 1, True)[0].word == "zorblax"
    assert launch().assistant.options.own_share == 1


def test_a_damaged_network_gives_one_notice_and_the_chips_stay(
    real_english, launch, monkeypatch, tmp_path, qtbot
):
    damaged, file = tmp_path / NETWORK_FILE, Language.file
    damaged.write_bytes(b"damaged")
    monkeypatch.setattr(
        Language, "file", lambda self, name: damaged if name == NETWORK_FILE else file(self, name)
    )
    writer = launch()
    qtbot.waitUntil(lambda: bool(writer.notices), timeout=60_000)
    writer.type("Thank ")
    assert (writer.words[0], len(writer.notices)) == ("you", 1)


def test_recovered_text_is_in_its_own_language(launch):
    writer = launch()
    writer.type("Je suis ")
    writer.page.document.flush_journal()
    writer.window.languages.choose(Language.of("fr"))
    writer.window.shut_down()
    again = launch(language="en-US")
    assert (again.text, shown(again)) == ("Je suis ", "Français")
    again.press("Ctrl+N")
    assert shown(again) == "English (US)"


def test_one_text_in_another_language_leaves_new_documents_as_they_were(writer, qtbot):
    writer.paste(FRENCH)
    qtbot.waitUntil(lambda: bool(writer.notices))
    press(writer, "Switch to Français")
    writer.press("Ctrl+N")
    assert shown(writer) == "English (US)"
