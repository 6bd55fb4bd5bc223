"""The parts of the installers that need no build. A build checks its own result."""

import importlib
import os
import runpy
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from lxml import html

from nwp_builder.core.errors import NwpError
from nwp_desktop.editor import desktop_entry
from nwp_desktop.editor.settings import Settings
from nwp_resources import MANUAL_FOLDER

INSTALLERS = Path(__file__).parents[2] / "resources" / "installers"
FOLDER = r"C:\Users\Zoë\nwp"


@pytest.fixture
def load(monkeypatch):
    monkeypatch.syspath_prepend(INSTALLERS)
    monkeypatch.syspath_prepend(INSTALLERS / "frozen")
    return importlib.import_module


@pytest.mark.parametrize(
    "path", ["", r"C:\a", r"%USERPROFILE%\bin;;C:\b;", FOLDER + "2", r"C:\long;" * 2000]
)
def test_the_path_is_as_it_was_after_uninstalling(load, path):
    changed = load("user_path").changed
    installed = changed(path, FOLDER, True)
    assert installed.startswith(path)
    assert installed.split(";")[-1] == FOLDER
    assert changed(installed, FOLDER, True) == installed
    assert changed(installed, FOLDER, False) == path


def test_the_folder_is_known_on_the_path_however_it_is_written(load):
    path = rf"C:\a;{FOLDER.lower()}\;C:\b"
    assert load("user_path").changed(path, FOLDER, True) == path
    assert load("user_path").changed(path, FOLDER, False) == r"C:\a;C:\b"


def test_the_uninstaller_names_each_file_and_empties_a_folder_before_removing_it(load, tmp_path):
    (tmp_path / "files" / "inner").mkdir(parents=True)
    (tmp_path / "files" / "inner" / "a$b.txt").touch()
    assert load("windows").removal(tmp_path).splitlines() == [
        r'Delete "$INSTDIR\files\inner\a$$b.txt"',
        r'RMDir "$INSTDIR\files\inner"',
        r'RMDir "$INSTDIR\files"',
    ]


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has LD_LIBRARY_PATH.")
@pytest.mark.parametrize("own", [{}, {"LD_LIBRARY_PATH": "/mine"}])
def test_programs_that_nwp_starts_get_the_writers_own_environment(load, monkeypatch, own):
    frozen = {"LD_LIBRARY_PATH": "/opt/nwp", "QT_PLUGIN_PATH": "/opt/nwp", "_PYI_ARCHIVE_FILE": "x"}
    frozen |= {f"{name}_ORIG": value for name, value in own.items()}
    entry = load("entry")
    monkeypatch.setattr(os, "environ", frozen | {"HOME": "/home"})
    entry.restore_environment()
    assert os.environ == own | {"HOME": "/home"}


def test_the_windows_installer_is_told_where_the_manual_is(load, monkeypatch, tmp_path):
    windows, words = load("windows"), []
    monkeypatch.setattr(windows, "run", lambda *command: words.extend(map(str, command)))
    windows.pack(tmp_path, tmp_path, quick=True)
    assert f"-DMANUAL_FOLDER={MANUAL_FOLDER}" in words
    script = (INSTALLERS / "nwp.nsi").read_text("utf-8")
    assert r"${MANUAL_FOLDER}\README.html" in script
    assert MANUAL_FOLDER not in script


def test_the_uninstaller_names_the_key_for_the_pad_in_every_language():
    lines = (INSTALLERS / "messages.nsh").read_text("utf-8").splitlines()
    quitting = [line for line in lines if "+Q" in line]
    assert [Settings().pad_key in line for line in quitting] == [True] * 6


def test_an_old_python_is_told_which_one_is_needed(monkeypatch):
    main = runpy.run_path(str(INSTALLERS.parents[1] / "start.py"))["main"]
    monkeypatch.setitem(main.__globals__, "OLDEST_PYTHON", (4, 2))
    with pytest.raises(SystemExit, match=r"needs Python 4\.2 or newer"):
        main([])


def test_a_missing_tool_is_named_before_anything_is_made(tmp_path):
    command = [sys.executable, INSTALLERS / "build", "windows", "-o", tmp_path / "out"]
    done = subprocess.run(
        command, env=os.environ | {"PATH": str(tmp_path)}, capture_output=True, text=True
    )
    assert done.returncode == 1
    assert "makensis" in done.stderr
    assert "Traceback" not in done.stderr
    assert not (tmp_path / "out").exists()


def test_an_installed_nwp_leaves_the_installers_menu_entry_alone(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    with pytest.raises(NwpError, match="already"):
        desktop_entry.install()


def test_every_link_in_the_installed_manual_leads_somewhere(load, tmp_path):
    (tmp_path / load("project").LICENCES).touch()
    load("manual").write(tmp_path / "manual")
    pages = {path.resolve(): html.parse(path) for path in tmp_path.rglob("*.html")}
    assert len(pages) > 10
    for path, page in pages.items():
        for link in map(urlsplit, page.xpath("//@href | //@src")):
            if not link.scheme:
                target = (path.parent / link.path).resolve() if link.path else path
                assert target.is_file(), (path.name, link)
                assert not link.fragment or link.fragment in pages[target].xpath("//@id"), link
