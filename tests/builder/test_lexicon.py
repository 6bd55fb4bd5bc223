import pytest

from nwp_builder.core.errors import NwpError
from nwp_builder.core.word_classes import CLASSES, DISTANCES, WordClasses, write_word_classes
from nwp_desktop import Predictor

TEXT = "We saw the cat. We saw teh cat. We saw the cat.\n"


def test_the_lexicon_decides_the_words_and_ranks_those_not_in_the_text(build_model, tmp_path):
    lexicon = tmp_path / "words.tsv"
    lexicon.write_text("we\t9\nsaw\t9\nthe\t9\ncat\t2\n\ncamel\t1\nCairo\t3\n", "utf-8")
    with Predictor(build_model(TEXT, lexicon=lexicon), spelling=False) as predictor:
        assert [s.word for s in predictor.suggest("We saw the ca")] == ["cat", "Cairo", "camel"]
        assert not predictor.knows("teh")


@pytest.mark.parametrize("line", ["cat", "cat\tmany", "cat\t0", "cat\tnan", "a cat\t3"])
def test_a_bad_line_is_named(build_model, tmp_path, line):
    lexicon = tmp_path / "words.tsv"
    lexicon.write_text(f"we\t1\n{line}\n", "utf-8")
    with pytest.raises(NwpError, match="Line 2"):
        build_model(TEXT, lexicon=lexicon)


def test_word_classes_come_back_as_they_were_written(tmp_path):
    classes = {f"wörd{number}": number for number in range(CLASSES)}
    tables = bytearray(DISTANCES * CLASSES * CLASSES)
    tables[(CLASSES + 7) * CLASSES + 9] = 255
    write_word_classes(tmp_path / "classes.bin", classes, bytes(tables))
    stored = WordClasses(tmp_path / "classes.bin")
    assert {word: stored.class_of(word) for word in classes} == classes
    assert not any(stored.class_of(f"other{number}") for number in range(2000))
    assert (stored.affinities(7, 1)[9], stored.affinities(7, 2)[9]) == (0, -1)
