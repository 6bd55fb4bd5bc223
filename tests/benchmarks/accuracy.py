"""Types text with nwp and with its peers, and prints accuracy and latency for each.

    accuracy.py TEXT... [--with nwp,presage,onboard] [--words N]

Each TEXT has a paragraph or message on each line. The others that --with takes are nwp-ngrams (no
network), nwp-learning (learns each line after typing it) and nwp-neural.
The peers come from Debian: apt install presage libpresage-data onboard onboard-data
"""

import argparse
import ctypes
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from xml.etree import ElementTree

from nwp_builder.core.language import Language
from nwp_desktop import Predictor
from nwp_desktop.engine.evaluation import first_words, type_through


@contextmanager
def nwp(**options):
    with Predictor(**options) as predictor:
        predictor.warm_up()
        yield (lambda text, n: [o.word for o in predictor.suggest(text, n)]), predictor.learn


@contextmanager
def presage(folder):
    """Its shipped English database alone, allowed to repeat a suggestion as the others do."""
    config = ElementTree.parse("/etc/presage.xml")
    for node in config.iter():
        node.text = (node.text or "").strip()
    config.find("PredictorRegistry/PREDICTORS").text = "DefaultSmoothedNgramPredictor"
    config.find("Selector/REPEAT_SUGGESTIONS").text = "yes"
    config.find("ContextTracker/ONLINE_LEARNING").text = "no"
    config.write(folder / "presage.xml")

    library, handle = ctypes.CDLL("libpresage.so.1"), ctypes.c_void_p()
    before, after = ctypes.create_string_buffer(10_000), ctypes.create_string_buffer(1)
    # Presage calls back for each side of the caret; this callback returns its own argument.
    echo = ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_void_p)(lambda address: address)
    path = bytes(folder / "presage.xml")
    if library.presage_new_with_config(echo, before, echo, after, path, ctypes.byref(handle)):
        raise SystemExit("Presage did not start")

    def suggest(text, count):
        before.value = text[-400:].replace("’", "'").encode()
        array = ctypes.POINTER(ctypes.c_char_p)()
        library.presage_predict(handle, ctypes.byref(array))
        words = []
        while array and len(words) < count and array[len(words)]:
            words.append(array[len(words)].decode(errors="replace"))
        library.presage_free_string_array(array)
        return words

    yield suggest, len
    library.presage_free(handle)


@contextmanager
def onboard(_):
    sys.path.append("/usr/lib/python3/dist-packages/Onboard")
    import pypredict

    model = pypredict.DynamicModel()
    model.load("/usr/share/onboard/models/en_US.lm")
    model.smoothing = "abs-disc"

    def suggest(text, count):
        tokens = pypredict.tokenize_context(". " + text[-200:].replace("’", "'"))[0]
        words = model.predict(tokens, 2 * count, options=model.CASE_INSENSITIVE)
        return list(dict.fromkeys(map(str.lower, words)))[:count]

    yield suggest, len


PREDICTORS = {
    "nwp": lambda _: nwp(),
    "nwp-ngrams": lambda _: nwp(ngrams_only=True),
    "nwp-learning": lambda folder: nwp(profile=folder / "profile.db"),
    "nwp-neural": lambda _: nwp(neural=True),
    "presage": presage,
    "onboard": onboard,
}


def taught(lines, learn):
    for line in lines:
        yield line
        learn(line)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("texts", nargs="+", type=Path)
    parser.add_argument("--with", dest="names", default="nwp,presage")
    parser.add_argument("--words", type=int, default=10_000)
    args = parser.parse_args()
    for name in args.names.split(","):
        rows = []
        for path in args.texts:
            lines = first_words(path.read_text("utf-8").split("\n"), args.words)
            with tempfile.TemporaryDirectory() as folder, PREDICTORS[name](Path(folder)) as calls:
                rows.append(type_through(calls[0], taught(lines, calls[1]), 5, Language.of("en")))
            print(name, path.name, rows[-1], flush=True)
        print(name, "mean", {k: round(sum(row[k] for row in rows) / len(rows), 3) for k in rows[0]})


if __name__ == "__main__":
    main()
