import itertools
import os
import random
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if sys.platform == "win32":
    # There, the offscreen platform has no fonts unless it is shown their folder.
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["WINDIR"], "Fonts")))
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def private_home(tmp_path_factory, monkeypatch):
    """Keeps every test away from the real settings and profile."""
    home = tmp_path_factory.mktemp("home")
    for kind in ("CONFIG", "DATA", "STATE", "CACHE"):
        monkeypatch.setenv(f"XDG_{kind}_HOME", str(home / kind.lower()))
    # The same, for platformdirs on Windows.
    monkeypatch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", str(home / "local"))
    return home


@pytest.fixture(scope="session")
def build_model(tmp_path_factory):
    """build_model(text, **options) gives the path of a database built from the text."""
    from nwp_builder.build import build
    from nwp_builder.options import BuildOptions

    def build_from(text, **options):
        folder = tmp_path_factory.mktemp("model")
        (folder / "text.txt").write_text(text, encoding="utf-8")
        build([folder / "text.txt"], folder / "model.db", BuildOptions(**options))
        return folder / "model.db"

    return build_from


@pytest.fixture(scope="session")
def made_up_text():
    """made_up_text(lines, words, seed) gives sentences with Zipf's law and recurring phrases."""

    def make(lines, words=60, seed=0):
        rng = random.Random(seed)
        names = [
            "".join(letters) for letters in itertools.product("bdkms", "aeo", "lnrt", "aiu", "fgpz")
        ]
        vocabulary = rng.sample(names, words)
        odds = [1 / rank for rank in range(1, words + 1)]
        phrases = [rng.choices(vocabulary, odds, k=rng.randint(1, 4)) for _ in range(3 * words)]
        phrase_odds = [1 / rank for rank in range(1, len(phrases) + 1)]
        sentences = (rng.choices(phrases, phrase_odds, k=rng.randint(1, 4)) for _ in range(lines))
        return "".join(" ".join(itertools.chain(*parts)) + ".\n" for parts in sentences)

    return make
