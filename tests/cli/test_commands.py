import json
import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from nwp_desktop import Predictor
from nwp_desktop.cli.main import main

NWP = [sys.executable, "-m", "nwp_desktop"]


@pytest.fixture
def nwp(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.txt").write_text("red fox runs.\n" * 3)
    (tmp_path / "b.txt").write_text("red hen sits.\n")

    def run(*arguments, status=0):
        assert main(arguments) == status
        printed = capsys.readouterr()
        return printed.err if status else printed.out

    return run


def test_predict_prints_what_the_api_gives(nwp):
    with Predictor() as predictor:
        offers = predictor.suggest("Thank you very m", 3)
    assert nwp("predict", "Thank you very m", "-n", "3").split() == [o.word for o in offers]
    printed = json.loads(nwp("predict", "Thank you very m", "-n", "3", "--json"))
    assert printed == [offer._asdict() for offer in offers]


def test_a_database_is_built_described_scored_and_exported(nwp):
    assert "5 words" in nwp("build", "a.txt", "b.txt", "-o", "m.db", "--order", "2")
    assert nwp("predict", "red ", "--model", "m.db", "-n", "1") == "fox\n"
    assert json.loads(nwp("info", "m.db", "--json"))["ngrams"] == [7, 7]
    assert "red fox (3)" in nwp("info", "m.db")
    assert json.loads(nwp("evaluate", "a.txt", "--model", "m.db", "--json"))["top1"] == 100
    mixed = nwp("evaluate", "a.txt", "--model", "m.db", "--model", "english", "--tune")
    assert "Weight of database 2" in mixed
    for table in ("m.arpa", "m.tsv"):
        nwp("export", "m.db", "-o", table)
        nwp("build", table, "-o", "again.db")
        assert nwp("predict", "red ", "--model", "again.db", "-n", "2") == "fox\nhen\n"
        assert "Order" in nwp("info", "again.db")


def test_damaged_statistics_get_a_message(nwp):
    nwp("build", "a.txt", "-o", "m.db")
    with closing(sqlite3.connect("m.db")) as database, database:
        database.execute("UPDATE meta SET value = '[7]' WHERE name = 'commonest'")
    assert "m.db is damaged" in nwp("info", "m.db", status=1)


def test_a_weight_makes_a_small_source_count(nwp):
    nwp("build", "a.txt", "b.txt", "-o", "m.db", "--weight", "b.*=20")
    assert nwp("predict", "red ", "--model", "m.db", "-n", "1") == "hen\n"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("predict x --model a.txt", "not an nwp database"),
        ("info nowhere.db", "does not exist"),
        ("build a.txt -o m.db --order 9", "--order must be from 1 to 6"),
        ("build a.txt -o m.db --weight c.txt=2", "matches none"),
        ("build a.txt -o m.db --encoding nonsense", "nonsense"),
        ("build a.txt -o m.db --block-list b.txt", "Line 1 of b.txt has several words"),
        ("build a.txt -o m.db --dictionary nowhere", "Cannot read nowhere"),
        ("evaluate nowhere.txt", "nowhere.txt"),
    ],
)
def test_bad_input_gets_a_message(nwp, arguments, message):
    assert message in nwp(*arguments.split(), status=1)


@pytest.mark.skipif(os.name == "nt", reason="Windows forbids such names")
def test_a_file_name_cannot_drive_the_terminal(nwp, tmp_path):
    (tmp_path / "\x1b[2J.txt").write_text("red fox")
    nwp("build", "\x1b[2J.txt", "-o", "m.db")
    assert "\\x1b[2J.txt" in nwp("info", "m.db")


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
def test_a_terminated_build_says_so_and_leaves_nothing(tmp_path, made_up_text):
    command = [*NWP, "build", "-", "-o", tmp_path / "m.db"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE) as build:
        # More than a pipe holds, so the build has begun to read when this returns.
        build.stdin.write(made_up_text(20_000).encode())
        build.send_signal(signal.SIGTERM)
        errors = build.communicate()[1]
    assert (build.returncode, list(tmp_path.iterdir())) == (130, [])
    assert errors.endswith(b"Interrupted. No file was changed.\n")
