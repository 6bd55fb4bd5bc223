"""Runs inside the frozen nwp, and fails if freezing or trimming lost something that it needs."""

import importlib
import pkgutil
import sys
from pathlib import Path

_PLUGINS = (
    ["platforms/qwindows", "texttospeech/qtexttospeech_sapi"]
    if sys.platform == "win32"
    else ["platforms/libqxcb", "platforms/libqwayland", "texttospeech/libqtexttospeech_speechd"]
)


def run() -> None:
    from nwp_desktop.engine.neural import runtime

    runtime.require()
    runtime.load()
    _import_everything()
    _run_a_graph()
    _start_qt()


def _import_everything() -> None:
    for package in map(importlib.import_module, ("nwp_builder", "nwp_desktop")):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            if not module.name.endswith(".__main__"):
                importlib.import_module(module.name)
    # These libraries load their parts by name, on first use.
    from huggingface_hub import get_session, hf_hub_download  # noqa: F401

    get_session()


def _run_a_graph() -> None:
    import onnx
    import onnxruntime
    from onnx import helper

    node = helper.make_node("Constant", [], ["answer"], value_int=7)
    answer = helper.make_tensor_value_info("answer", onnx.TensorProto.INT64, [])
    graph = helper.make_graph([node], "check", [], [answer])
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 21)], ir_version=10)
    assert onnxruntime.InferenceSession(model.SerializeToString()).run(None, {}) == [7]


def _start_qt() -> None:
    from PySide6.QtCore import QLibraryInfo, QLocale, QPluginLoader
    from PySide6.QtGui import QIcon
    from PySide6.QtWidgets import QApplication

    from nwp_desktop.editor.desktop_entry import ICON
    from nwp_desktop.editor.translation import TRANSLATIONS, install_translations
    from nwp_desktop.editor.window.main_window import MainWindow

    app = QApplication(["nwp", "-platform", "offscreen"])
    assert not QIcon(str(ICON)).pixmap(32).isNull(), "The icon cannot be drawn."
    importlib.import_module("PySide6.QtTextToSpeech")
    for name in _PLUGINS:
        plugin = QPluginLoader(f"{QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)}/{name}")
        assert plugin.load(), f"{name}: {plugin.errorString()}"
    catalogues = list(TRANSLATIONS.glob("nwp_*.qm"))
    assert catalogues, "The translations are missing."
    for path in catalogues:
        QLocale.setDefault(QLocale(path.stem.removeprefix("nwp_")))
        assert len(install_translations(app)) == 2, f"Qt's translation for {path.name} is missing."
    window = MainWindow([])
    window.show()
    window.finish_starting()
    app.processEvents()
    window.close()
    _write_documents()


def _write_documents() -> None:
    """Leaves a document of each kind in the current folder, for a build to read."""
    from nwp_desktop.editor.files import formats
    from nwp_desktop.editor.formatting.page_setup import PageSetup

    opened = formats.read(Path("sample.txt"))
    for suffix in formats.DOCUMENT_SUFFIXES:
        formats.write(Path(f"sample{suffix}"), opened.file, opened.lines, PageSetup())
