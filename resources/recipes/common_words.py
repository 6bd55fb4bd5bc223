"""Writes each language's `common-words.txt`, by which a text's language is told.

    python resources/recipes/common_words.py [CODE...]

It needs the `wordfreq` package.
"""

import sys
import textwrap

import wordfreq

from nwp_builder.core.detection import COMMON_WORDS, COMMON_WORDS_FILE
from nwp_builder.core.language import Language, described_languages
from nwp_resources import LANGUAGES


def main() -> None:
    for language in list(map(Language.of, sys.argv[1:])) or described_languages():
        if language.code in wordfreq.available_languages():
            ranked = wordfreq.top_n_list(language.code, 2 * COMMON_WORDS)
            words = [word for word in ranked if "'" not in word and word[0].isalpha()]
            text = textwrap.fill(" ".join(words[:COMMON_WORDS]), 100) + "\n"
            (LANGUAGES / language.code / COMMON_WORDS_FILE).write_text(text, "utf-8")


if __name__ == "__main__":
    main()
