"""Builds a language's shipped `model.db` and `word-classes.bin`, by the settings in models.toml.

    python resources/recipes/models.py TEXTS CODE...

TEXTS/CODE/ holds the language's sources, as `.txt.xz` files with a paragraph on each line. It needs
the `wordfreq` package, and the `hunspell` program with the language's dictionaries.
"""

import lzma
import sys
import tempfile
import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

import msgspec
import numpy as np
from classes import fit_classes
from lexicon import Sightings, make_lexicon

from nwp_builder.build import build
from nwp_builder.core.blocklist import BlockList
from nwp_builder.core.language import Language
from nwp_builder.core.tokens import BOUNDARY, MARKS, UNKNOWN
from nwp_builder.core.word_classes import WORD_CLASSES_FILE, write_word_classes
from nwp_builder.options import BuildOptions, Source
from nwp_resources import LANGUAGES

ORDER = 4
MOST_LISTED_WORDS = 350_000


class Recipe(msgspec.Struct, forbid_unknown_fields=True):
    """One language's settings. models.toml explains them."""

    hunspell: list[str]
    words: int
    ngrams: int
    dated: list[str] = []
    weights: dict[str, float] = {}
    old_spellings: dict[str, str] = {}
    never: str = ""


def main() -> None:
    settings = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    for code in sys.argv[2:]:
        language, recipe = Language.of(code), msgspec.convert(settings[code], Recipe)
        paths = sorted(Path(sys.argv[1], code).glob("*.txt.xz"))
        files = {path.name.removesuffix(".txt.xz"): path for path in paths}
        sources = [Source(path, recipe.weights.get(name, 1)) for name, path in files.items()]
        lexicon = choose_words(language, recipe, files)
        build_classes(language, sources, [word for word, _ in lexicon])
        build_model(language, recipe, sources, lexicon[: recipe.words])


def choose_words(
    language: Language, recipe: Recipe, files: Mapping[str, Path]
) -> list[tuple[str, float]]:
    modern = (path for name, path in files.items() if name not in recipe.dated)
    sightings = Sightings((line for path in modern for line in _read(path).split("\n")), language)
    lexicon = make_lexicon(language, sightings, recipe.hunspell, recipe.old_spellings)
    never, blocked = set(recipe.never.split()), BlockList(language.file("blocklist.txt"), language)
    return [
        (word, frequency)
        for word, frequency in lexicon
        if (folded := language.fold(word)) not in never and folded not in blocked
    ][:MOST_LISTED_WORDS]


def build_classes(language: Language, sources: Sequence[Source], words: Sequence[str]) -> None:
    spellings = [*MARKS, *words]
    places = {language.fold(word): place for place, word in enumerate(spellings)}

    @cache
    def numbered(chunk: str) -> list[int]:
        tokens = map(language.fold, language.tokenize(chunk))
        return [places.get(token, places[UNKNOWN]) for token in tokens]

    texts, weights = [], []
    for source in sources:
        chunks = _read(Path(source.path)).replace("\n", " . ").split()
        text = np.array([place for chunk in chunks for place in numbered(chunk)])
        is_boundary = text == places[BOUNDARY]
        texts.append(text[~(is_boundary & np.roll(is_boundary, 1))])
        weights.append(np.full(len(texts[-1]), source.weight, np.float32))
    classes, tables = fit_classes(spellings, np.concatenate(texts), np.concatenate(weights))
    by_word = {word: int(classes[place]) for word, place in places.items()}
    write_word_classes(LANGUAGES / language.code / WORD_CLASSES_FILE, by_word, tables)


def build_model(
    language: Language,
    recipe: Recipe,
    sources: Sequence[Source],
    lexicon: Sequence[tuple[str, float]],
) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "lexicon.tsv")
        path.write_text("".join(f"{word}\t{share:.3g}\n" for word, share in lexicon), "utf-8")
        options = BuildOptions(
            language=language.code,
            order=ORDER,
            min_count=1,
            max_ngrams=recipe.ngrams,
            lexicon=path,
        )
        build(sources, LANGUAGES / language.code / language.model_file, options)


def _read(path: Path) -> str:
    return lzma.decompress(path.read_bytes()).decode()


if __name__ == "__main__":
    main()
