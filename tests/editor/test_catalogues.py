"""Checks the shipped translations. `update_translations` brings them up to date."""

import re
import shutil
from collections import Counter
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QLocale, QTranslator
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialog,
    QLabel,
    QListWidget,
    QMenu,
    QTabWidget,
)

from nwp_desktop.editor import update_translations
from nwp_desktop.editor.translation import TRANSLATIONS, install_translations, tr

CODES = sorted(path.stem.removeprefix("nwp_") for path in TRANSLATIONS.glob("nwp_*.ts"))
FIELD = re.compile(r"\{[^}]*\}|%L?n")

each_language = pytest.mark.parametrize("code", CODES)


def read(catalogue):
    """Maps each source and its hint to the translated forms. An unfinished one has none."""
    messages = {}
    for message in ElementTree.parse(catalogue).iter("message"):
        target = message.find("translation")
        forms = [each.text or "" for each in target.findall("numerusform") or [target]]
        key = message.findtext("source"), message.findtext("comment", "")
        messages[key] = forms if all(forms) and not target.get("type") else []
    return messages


def shipped(code):
    return read(TRANSLATIONS / f"nwp_{code}.ts")


def clashes(labels):
    """The labels that share their mnemonic with another."""
    keys = [QKeySequence.mnemonic(label).toString() for label in labels]
    uses = Counter(keys)
    return [label for label, key in zip(labels, keys, strict=True) if key and uses[key] > 1]


def labels_showing(window):
    widgets = [*window.findChildren(QAbstractButton), *window.findChildren(QLabel)]
    labels = [
        each.text()
        for each in widgets
        if each.isVisible() and (not isinstance(each, QLabel) or each.buddy())
    ]
    for tabs in window.findChildren(QTabWidget):
        labels += map(tabs.tabText, range(tabs.count()))
    return labels


@pytest.fixture(scope="module")
def in_source(tmp_path_factory):
    catalogue = tmp_path_factory.mktemp("translations") / "nwp_fr.ts"
    update_translations.extract([catalogue])
    return set(read(catalogue))


@pytest.fixture(params=["en", *CODES])
def spoken(qapp, request):
    """Makes each of the window's languages the system's in turn."""
    before = QLocale()
    QLocale.setDefault(QLocale(request.param))
    installed = install_translations(qapp)
    yield request.param
    for translator in installed:
        qapp.removeTranslator(translator)
    QLocale.setDefault(before)


def test_the_five_languages_have_catalogues():
    assert {"de", "es", "fr", "it", "pt"} <= set(CODES)


@each_language
def test_every_string_of_the_source_is_translated_and_no_other(code, in_source):
    assert {key for key, forms in shipped(code).items() if forms} == in_source


@each_language
def test_a_translation_keeps_the_fields_mnemonic_and_ellipsis(code):
    def shape(text):
        return sorted(FIELD.findall(text)), text.count("&"), text.count("\n"), text.endswith("…")

    for (source, _), forms in shipped(code).items():
        for form in forms:
            assert shape(form) == shape(source), form


@each_language
def test_the_compiled_file_is_current(code, tmp_path, qapp):
    """The files are compared by what they say, as their bytes may differ between Qt versions."""
    update_translations.compile_catalogue(shutil.copy(TRANSLATIONS / f"nwp_{code}.ts", tmp_path))

    def everything_said(folder):
        translator = QTranslator()
        assert translator.load(str(folder / f"nwp_{code}.qm"))
        return [translator.translate("", *key, n) for key in shipped(code) for n in (0, 1, 2)]

    said = everything_said(TRANSLATIONS)
    assert any(said)
    assert said == everything_said(tmp_path)


@each_language
def test_a_catalogue_says_that_it_is_model_translated(code):
    tree = ElementTree.parse(TRANSLATIONS / f"nwp_{code}.ts")
    assert any("model-translated" in each.text for each in tree.iter("translatorcomment"))


def test_each_language_counts_in_its_own_way(spoken):
    expected = {
        "en": "0 words, 1 word, 2 words",
        "de": "0 Wörter, 1 Wort, 2 Wörter",
        "es": "0 palabras, 1 palabra, 2 palabras",
        "fr": "0 mot, 1 mot, 2 mots",
        "it": "0 parole, 1 parola, 2 parole",
        "pt": "0 palavras, 1 palavra, 2 palavras",
    }
    if spoken not in expected:
        pytest.skip("The forms of this language are not listed.")
    assert ", ".join(tr("%Ln word(s)", "", count) for count in range(3)) == expected[spoken]


def test_no_menu_has_two_items_with_one_mnemonic(spoken, launch):
    menus = [launch(language="en").window.menuBar()]
    for menu in menus:
        assert clashes([action.text() for action in menu.actions()]) == []
        for action in menu.actions():
            if isinstance(submenu := action.menu(), QMenu):
                submenu.aboutToShow.emit()
                menus.append(submenu)
    assert len(menus) > 10


def test_the_find_bar_takes_no_mnemonic_from_the_menu_bar(spoken, launch):
    writer = launch(language="en")
    writer.action(tr("R&eplace…").replace("&", "")).trigger()
    labels = labels_showing(writer.window)
    assert tr("Replace &all") in labels
    assert clashes(labels + [each.text() for each in writer.window.menuBar().actions()]) == []


def test_no_dialog_shows_two_controls_with_one_mnemonic(spoken, launch):
    writer = launch(language="en")
    for label in ("&Settings…", "My &Words…", "&Databases…", "&Build from My Text…"):
        writer.action(tr(label).replace("&", "")).trigger()
        QApplication.processEvents()
        (dialog,) = (each for each in writer.window.findChildren(QDialog) if each.isVisible())
        assert clashes(labels_showing(dialog)) == []
        for tabs in dialog.findChildren(QTabWidget):
            for index in range(tabs.count()):
                tabs.setCurrentIndex(index)
                assert clashes(labels_showing(dialog)) == []
        for topics in dialog.findChildren(QListWidget, "topics"):
            for index in range(topics.count()):
                topics.setCurrentRow(index)
                assert clashes(labels_showing(dialog)) == []
        dialog.close()
