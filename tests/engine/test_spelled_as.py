import pytest

from nwp_builder.core.language import Language
from nwp_desktop.engine.variants import spelled_as


@pytest.mark.parametrize(
    ("text", "tag"),
    [
        ("I apologise to my neighbour.", "en-GB"),
        ("My favorite color is red.", "en-US"),
        ("The dog is asleep.", "en"),
    ],
)
def test_a_texts_spellings_tell_its_region(text, tag):
    assert spelled_as(text, Language.of("en")).tag == tag
