"""Small files with what real programs put around the prose."""

from pathlib import Path

import pytest

FILES = Path(__file__).parent / "files"
GARDEN = ["The garden is lovely."]
REPLY = ["Tuesday suits me."]
REVISED = [
    "The dinner was lovely last night.",
    "Please read the garden notes before Monday.",
    "The key is here.",
    "The café isn’t open; it’s a well-known place.",
]
EXPECTED = {
    **dict.fromkeys(("tracked.rtf", "tracked.docx", "tracked.odt", "source.fodt"), REVISED),
    **dict.fromkeys(("picture.rtf", "strict.docx", "figure-index.odt", "page.html"), GARDEN),
    **dict.fromkeys(("hotmail.eml", "attribution.eml", "unmarked-quote.eml"), REPLY),
    "list-footer.eml": REPLY,
    "hidden.rtf": ["The key is here."],
    "link.rtf": ["Please read the garden notes before Monday."],
    "drop-cap.docx": ["Once there was a garden."],
    "latex-accents.pdf": [
        "The café is near the école. Wir müssen früh über die Brücke. A naïve façade."
    ],
    "unjoined.pdf": [
        "We walked along the river until the path turned away towards the old stone mill and then"
        " rested there.",
        "The miller told us that the wheel had not turned for many years because the stream had"
        " been led elsewhere.",
        "• Bread and some cheese for the road",
        "• Two bottles of water and a map",
        "• A warm coat for the evening wind",
        "• Matches in a small tin box",
        "On the way home we counted the herons that were standing quite still in the shallow water"
        " near the bridge.",
    ],
    "polish-cp1250.txt": ["Dziękuję za miły list. Właśnie wróciłem z podróży i są już święta."],
    "russian-koi8.txt": ["Спасибо за ваше письмо, мы скоро приедем."],
}


@pytest.mark.parametrize("name", EXPECTED)
def test_a_file_gives_what_its_author_wrote_and_a_reader_sees(read, name):
    lines, skipped = read(FILES / name)
    assert ([line.replace("\u2011", "-") for line in lines], skipped) == (EXPECTED[name], {})
