import pyarrow as pa
import pyarrow.compute as pc
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nwp_builder.core import secrets
from nwp_builder.core.tokens import BOUNDARY, UNKNOWN, tokenize

ANNOUNCED = [
    "Password:\nzorb",
    "Password:\r\n\r\n  Zorb",
    "Password for the bank\nZorb",
    "Password:\n```\nzorb\n```",
    "**Password:** zorb",
    "**PIN**: zorb",
    '{"password": "zorb"}',
    "dbPassword = zorb",
    "DB_PASSWORD=zorb",
    "My password for the bank is zorb",
    "My password for St. Mary's is zorb",
    "My password for the\nbank is zorb",
    "The passphrase is correct horse battery zorb.",
    "The pass phrase is correct horse\nbattery zorb.",
    "The password is Hello! zorb",
    "I changed my password to zorb yesterday.",
    "Use the password zorb to get in.",
    "What is the wifi password? It is zorb.",
    "Wifi: zorb",
    "The Wi-Fi is zorb",
    "Here is the password.\nZorb",
    "Zorb is my new password.",
    "Use zorb! as the password",
    "The old password was kestrel and the new password is\nZorb",
    "Password: kestrel\nPIN:\nZorb",
    "my pin is zorb",
    "pw - zorb",
    "The door code is zorb",
    "The code for the back gate is zorb",
    "La contraseña del banco es zorb",
    "La contrasen\u0303a es zorb",
    "Mi clave es zorb",
    "Mon mot de passe\u00a0: zorb",
    "Le code de la porte, c’est zorb",
    "Das WLAN-Passwort lautet Zorb",
    "Das Bankpasswort ist\nZorb",
    "Die PIN für die Karte ist zorb",
    "A minha palavra-passe é zorb",
    "A senha do banco: zorb",
    "La parola d’ordine è zorb",
    "Il codice del garage è zorb",
    "42 Zorb Crescent",
    "42 ZORB ROAD",
    "42 zorb road",
    "42 zorb close",
    "Flat 2, 42b Upper Zorb Hill",
    "42, rue de la Zorb",
    "12 bis avenue Zorb",
    "Calle de Zorb, 42",
    "C/ Zorb 42",
    "Rua Zorb, nº 42",
    "via Giuseppe Zorb 42",
    "Zorbstraße 42",
    "Zorber Str. 42a",
    "Am Zorbweg 7",
]


@pytest.mark.parametrize("text", ANNOUNCED)
def test_announced_secrets_and_addresses_are_hidden(text):
    hidden = secrets.hide(f"We came home.\n{text}\nTomorrow we all go to the sea again.")
    assert "zorb" not in hidden.lower()
    assert hidden.startswith("We came home.\n")
    assert hidden.endswith("\nTomorrow we all go to the sea again.")


def test_the_prefilter_passes_each_of_them():
    either = f"{secrets.password_filter()}|{secrets.address_filter()}"

    def passes(text):
        return pc.any(pc.match_substring_regex(pa.array(text.split("\n")), either))

    assert [text for text in ANNOUNCED if not passes(text).as_py()] == []
    assert not passes("We walked along the road.").as_py()


@pytest.mark.parametrize(
    ("before", "text"),
    [("Password:\n", "zorb"), ("My password for ", "the bank is zorb"), ("At 42 ", "Zorb Road")],
)
def test_the_cue_may_be_in_the_text_before(before, text):
    tokens = tokenize(secrets.hide(f"{text}. We went home.", before))
    assert tokens == [UNKNOWN, BOUNDARY, "We", "went", "home", BOUNDARY]


@pytest.mark.parametrize(
    "text",
    [
        "Pin the notice on the door and pass the salt.",
        "She writes code all day. The key is here.",
        "We met during 2019 and walked 3 miles on the way home.",
        "Escrevi uma resenha do livro.",
        "The spin is fast and the compass is broken.",
    ],
)
def test_ordinary_sentences_stay(text):
    assert secrets.hide(text) == text


@pytest.mark.parametrize(
    "chunk",
    """Fluffykins# #Fluffykins Fluffykins$, Fluffykins* xKqzwv sWordfish xkqzwv keStrelMoOn KEstrel
    CorrectHorseBattery Tr0ub4dor kestrel7 4b7x Kestrel-2931 kestrel#Moon salt&pepper ~/zorb /zorb
    ../zorb C:\\zorb (~/.zorb) abcdefghijklmnopqrstuvwxyzabcdefgh""".split(),  # noqa: SIM905
)
def test_secret_shapes(chunk):
    assert secrets.looks_secret(chunk)
    tokens = tokenize(secrets.mask(chunk + "."))
    assert (tokens[0], tokens[-1]) == (UNKNOWN, BOUNDARY)


@pytest.mark.parametrize(
    "chunk",
    """iPhone iPhone's eBay mp3 McDonald's MacArthur YouTube FreeBSD macOS PhD kWh CDs U&Es AT&T c/o
    and/or C++ COVID-19 10-year-old mid-1990s 21st 10am B12 HbA1c **bold** *very [link] $5 50%
    rhythms Schröder l'iPhone d'Artagnan naïve Привет BBC well-known wait... £3.50""".split(),  # noqa: SIM905
)
def test_ordinary_shapes(chunk):
    assert not secrets.looks_secret(chunk)


@given(st.lists(st.sampled_from([*ANNOUNCED, "\n", " ", ". ", "is", ":", "é"])).map("".join))
def test_hiding_keeps_every_line_end(text):
    assert secrets.hide(text).count("\n") == text.count("\n")


def test_a_long_run_of_hyphenated_words_does_not_hang():
    assert not secrets.looks_secret("-".join(["release", "A", "Aerie"] * 20) + "/")


@given(st.from_regex(secrets.PLAIN_CHUNK, fullmatch=True))
def test_a_plain_chunk_has_no_secret_shape(chunk):
    assert not secrets._has_secret_shape(chunk.strip(secrets.PUNCTUATION))
