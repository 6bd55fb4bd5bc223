import ast
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
LAYERS = {
    "nwp_desktop.cli": "nwp_desktop/cli",
    "nwp_desktop.anywhere": "nwp_desktop/anywhere",
    "nwp_desktop.editor": "nwp_desktop/editor",
    "nwp_desktop.engine": "nwp_desktop/engine",
    "nwp_builder": "builder/nwp_builder",
    "nwp_resources": "resources/nwp_resources",
}
FRONT_ENDS = ("nwp_desktop.anywhere", "nwp_desktop.editor")


def imports(layer):
    for path in (ROOT / LAYERS[layer]).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from ((path.name, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                assert not node.level, f"{path} has a relative import"
                yield from ((path.name, f"{node.module}.{alias.name}") for alias in node.names)


def test_imports_run_one_way():
    for place, layer in enumerate(LAYERS):
        forbidden = list(LAYERS)[:place]
        forbidden += ["nwp_desktop"] * (not layer.startswith("nwp_desktop"))
        forbidden += ["sqlite3"] if layer in FRONT_ENDS else ["PySide6"]
        assert not [pair for pair in imports(layer) if pair[1].startswith(tuple(forbidden))]


def run_python(script, *arguments):
    command = [sys.executable, "-c", script, *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def test_predicting_loads_neither_qt_nor_the_builders_libraries():
    loaded = run_python(
        "import sys; from nwp_desktop.cli.main import main\n"
        "main(['predict', '--ngrams-only', 'it is nesesary']); print(*sys.modules)"
    ).split()
    assert "necessary" in loaded
    assert not {"PySide6", "numpy", "pyarrow", "lxml", "onnxruntime"} & set(loaded)


def test_the_built_in_network_needs_only_numpy():
    loaded = run_python(
        "import sys; from nwp_desktop.cli.main import main\n"
        "main(['predict', 'Thank you very ']); print(*sys.modules)"
    ).split()
    assert {"much", "numpy"} <= set(loaded)
    assert not {"PySide6", "torch", "pyarrow", "lxml", "onnxruntime"} & set(loaded)


def test_no_command_opens_a_socket(tmp_path):
    (tmp_path / "a.html").write_text('<p>red fox runs <img src="picture.png"></p>')
    printed = run_python(
        "import os, sys; os.chdir(sys.argv[1])\n"
        "sys.addaudithook(lambda event, _: event.startswith('socket.') and print('SOCKET'))\n"
        "from nwp_desktop.cli.main import main\n"
        "for line in ('build a.html -o m.db', 'info m.db', 'predict fone', 'evaluate a.html',"
        " 'export m.db -o m.arpa'): assert main(line.split()) == 0",
        tmp_path,
    )
    assert "phone" in printed
    assert "SOCKET" not in printed
