import ast
import re
from contextlib import closing
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QCoreApplication, QLocale

from nwp_builder.core.errors import NwpError
from nwp_desktop.editor import engine_messages, translation, update_translations
from nwp_desktop.editor.manage.model_summary import details
from nwp_desktop.editor.translation import install_translations, number, tr
from nwp_desktop.engine import library
from nwp_desktop.engine.ngrams.model import Model

ROOT = Path(__file__).parents[2]
FIELD = re.compile(r"\{\w*\}")


def syntax_of(*folders):
    for folder in folders:
        for path in (ROOT / folder).rglob("*.py"):
            yield from ((path.name, node) for node in ast.walk(ast.parse(path.read_bytes())))


@pytest.fixture(scope="module")
def extracted(tmp_path_factory):
    """A French catalogue in which every string is the English one in capitals."""
    catalogue = tmp_path_factory.mktemp("translations") / "nwp_fr.ts"
    update_translations.extract([catalogue])
    tree = ElementTree.parse(catalogue)
    for message in tree.iter("message"):
        loud = message.findtext("source").upper().replace("%LN", "%Ln")
        target = message.find("translation")
        target.attrib.clear()
        for each in target.findall("numerusform") or [target]:
            each.text = FIELD.sub(lambda field: field[0].lower(), loud)
    tree.write(catalogue, encoding="utf-8")
    update_translations.compile_catalogue(catalogue)
    return catalogue


@pytest.fixture
def speak(qapp, extracted, monkeypatch):
    monkeypatch.setattr(translation, "TRANSLATIONS", extracted.parent)
    before, installed = QLocale(), []

    def set_system(name):
        QLocale.setDefault(QLocale(name))
        installed.extend(install_translations(qapp))

    yield set_system
    for translator in installed:
        qapp.removeTranslator(translator)
    QLocale.setDefault(before)


def test_lupdate_finds_every_call_of_tr(extracted):
    found = {message.findtext("source") for message in ElementTree.parse(extracted).iter("message")}
    for name, node in syntax_of("nwp_desktop/editor", "nwp_desktop/anywhere"):
        is_call = isinstance(node, ast.Call) and getattr(node.func, "id", "") == "tr"
        if is_call and name != "engine_messages.py":
            assert getattr(node.args[0], "value", None) in found, (name, node.lineno)


def test_the_systems_language_loads_our_strings_and_qts(speak):
    speak("fr_CA")
    assert (tr("&File"), tr("%Ln word(s)", "", 2)) == ("&FILE", "2 WORD(S)")
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Annuler"
    assert number(1.5, 1) == "1,5"


@pytest.mark.parametrize("system", ["en_GB", "sv_SE", "C"])
def test_other_systems_get_english_with_its_plurals(speak, system):
    speak(system)
    assert [tr("%Ln word(s)", "", n) for n in (0, 1, 2)] == ["0 words", "1 word", "2 words"]


def test_a_translated_window_has_no_english_in_its_menus(speak, launch):
    speak("fr_FR")
    for menu in launch().window.menuBar().actions():
        for action in (menu, *menu.menu().actions()):
            assert action.text() == action.text().upper()


def test_the_engines_messages_are_translated_with_their_fields(speak):
    speak("fr_FR")
    with pytest.raises(NwpError) as refusal:
        library.new_path("english")
    assert engine_messages.translated(refusal.value).endswith("DATABASE CALLED “english”.")
    nested = "Cannot write a {b}.txt: Permission denied."
    assert engine_messages.translated(nested) == "CANNOT WRITE a {b}.txt: PERMISSION DENIED."
    assert engine_messages.translated("Something new.") == "Something new."


def test_each_template_is_still_something_that_the_engine_says():
    said = set()
    for name, node in syntax_of("builder", "nwp_desktop"):
        if name != "engine_messages.py" and isinstance(node, ast.Constant | ast.JoinedStr):
            parts = getattr(node, "values", [node])
            said.add("".join(str(p.value) if isinstance(p, ast.Constant) else "{}" for p in parts))
    assert [each for each in engine_messages.TEMPLATES if FIELD.sub("{}", each) not in said] == []


def test_a_french_databases_phrases_are_shown_as_they_are_written(build_model):
    path = build_model("Ce n'est pas vrai.\n" * 5, language="fr")
    with closing(Model(path)) as model:
        shown = str(details(model.meta))
    assert "ce n'est pas" in shown
