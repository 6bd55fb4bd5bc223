import gzip
import textwrap
from email.message import EmailMessage

import pytest

SEPARATOR = b"From ann@example.org Mon May  6 09:30:00 2024\n"


def message(body, subtype="plain", **parameters):
    mail = EmailMessage()
    mail["From"], mail["To"], mail["Subject"] = "ann@example.org", "bob@example.org", "Plans"
    mail.set_content(body, subtype, **parameters)
    return mail


@pytest.mark.parametrize("transfer", ["8bit", "base64", "quoted-printable"])
@pytest.mark.parametrize("charset", ["utf-8", "iso-8859-2"])
def test_only_the_body_is_read(lines_of, transfer, charset):
    mail = message("See you in Łódź\n", charset=charset, cte=transfer)
    mail.add_alternative("<p>See you in <b>Łódź</b></p>", "html")
    mail.add_attachment("attached words", filename="a.txt")
    mail.add_attachment(b"\x89PNG" * 99, "image", "png")
    for name in ("a.eml", "1714987800.M1.host"):
        assert lines_of(name, mail.as_bytes().replace(b"\n", b"\r\n")) == ["See you in Łódź"]


@pytest.mark.parametrize(
    "tail",
    [
        "On Mon, 6 May 2024 at 09:30, Bob <bob@example.org> wrote:\n> old\n>> older\n",
        "On Mon, 6 May 2024 at 09:30, Bob Builder <\nbob@example.org> wrote:\n\n> old\n",
        "Am 06.05.24 um 09:30 schrieb Bob:\n> alt\n",
        "Le 6 mai 2024, Bob a écrit :\n> vieux\n",
        "-----Original Message-----\nFrom: Bob\nold\n",
        "-----Ursprüngliche Nachricht-----\nVon: Bob\nAn: Ann\nalt\n",
        "________________________________\nFrom: Bob\nSent: Monday\nTo: Ann\n\nold\n",
        "---------- Forwarded message ---------\nold\n",
        "-- \nAnn Example\nHead of Things\n",
        "Sent from my phone\n\n> old\n",
    ],
    ids=range(10),
)
def test_quoted_replies_and_signatures_are_left_out(lines_of, tail):
    lines = lines_of("a.eml", message("Yes, at 10:30 then.\n\n" + tail).as_bytes())
    assert [line for line in lines if line.strip("_")] == ["Yes, at 10:30 then."]


def test_answers_between_quotes_are_kept(lines_of):
    body = "You asked two things:\n> When?\nAt noon.\n> Where?\nFrom the pier, go left.\n"
    expected = ["You asked two things:", "At noon.", "From the pier, go left."]
    assert lines_of("a.eml", message(body).as_bytes()) == expected


@pytest.mark.parametrize(
    "quote",
    [
        '<div class="gmail_quote"><div>On Monday Bob said</div><blockquote>old</blockquote></div>',
        '<div>On 6 May 2024, at 09:30, Bob wrote:</div><blockquote type="cite">old</blockquote>',
        "<hr><div><b>From:</b> Bob<br><b>Sent:</b> Monday<br><b>To:</b> Ann</div><div>old</div>",
    ],
    ids=range(3),
)
def test_html_mail_loses_its_quotes_too(lines_of, quote):
    assert lines_of("a.eml", message(f"<p>Yes, please.</p>{quote}", "html").as_bytes()) == [
        "Yes, please."
    ]


def test_wrapped_and_flowed_bodies_are_unwrapped(lines_of, prose):
    paragraphs = ["Hi Bob,", prose[0], "Thanks,", "Ann"]
    body = "\n".join(textwrap.fill(paragraph, 72) for paragraph in paragraphs)
    assert lines_of("a.eml", message(body).as_bytes()) == paragraphs
    flowed = message("one \ntwo\nthree\n", params={"format": "flowed"})
    assert lines_of("a.eml", flowed.as_bytes()) == ["one two", "three"]


def test_a_mailbox_is_read_message_by_message(lines_of):
    first = message("First\n>From here on\nFrom there too\n")
    first.add_attachment(bytes(2_000_000), "application", "pdf", filename="a.pdf")
    box = b"".join(
        SEPARATOR + mail.as_bytes() + b"\n" for mail in (first, message("Second\n> old"))
    )
    expected = ["First", "From here on", "From there too", "Second"]
    assert lines_of("Sent", box * 2) == expected * 2
    assert lines_of("a.mbox", box.replace(b"\n", b"\r")) == expected
    assert lines_of("a.mbox.gz", gzip.compress(box.replace(b"\n", b"\r\n"))) == expected


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_mail_that_an_editor_saved_again_is_read(lines_of, encoding):
    mail = message("At the café", cte="8bit").as_bytes()
    assert lines_of("a.eml", mail.decode().encode(encoding)) == ["At the café"]
    box = (SEPARATOR + mail + b"\n").decode() * 2
    assert lines_of("a.mbox", box.encode(encoding)) == ["At the café"] * 2


def test_an_encrypted_message_is_reported_and_the_rest_are_read(read, write):
    mails = message("-----BEGIN PGP MESSAGE-----\nhQEMA\n"), message("Open")
    lines, skipped = read(write("a.mbox", b"".join(SEPARATOR + mail.as_bytes() for mail in mails)))
    assert lines == ["Open"] and "1 of its messages" in skipped["a.mbox"]


@pytest.mark.parametrize(
    "tail",
    [
        "From: Bob\n[mailto:bob@example.org]\nSent: Monday\nTo: Ann;\nDi\nSubject: x\n\nold",
        "On\u00a0May 6, 2024, at 9:30\u202fAM, Bob\nBuilder wrote:\n\nold",
        "*Betreff:* Essen\n*Von:* bob@example.org\n*An:* Ann\n\nalt",
        "Le 6 mai 2024 à 09:30, Bob\n<bob@example.org> a écrit :\n\nvieux",
        "Op 6 mei 2024 om 09:30 schreef Bob <bob@example.org>:\noud",
        "2024. május 6. 9:30 Bob <bob@example.org> ezt írta:\nrégi",
        "--\nYou received this message because you are in a group.",
        "-" * 60 + "\nTo unsubscribe, write to leave@example.org",
    ],
    ids=range(8),
)
def test_unmarked_quotes_and_footers_are_left_out(lines_of, tail):
    assert lines_of("a.eml", message(f"Yes.\n\n{tail}\n").as_bytes()) == ["Yes."]


@pytest.mark.parametrize(
    "body",
    [
        "From: Leeds\nTo: York\nDate: Monday\nSee you there.",
        "In 1859 Darwin wrote:\nA book.",
        "On Monday at 10:30 we need these:\nSoup.",
        "Part one.\n--------------------\nPart two.",
        "Sent from the bottom of my heart",
    ],
    ids=range(5),
)
def test_own_text_that_looks_like_a_quote_is_kept(lines_of, body):
    assert lines_of("a.eml", message(body).as_bytes(), lines="messages") == body.split("\n")


@pytest.mark.parametrize("separator", [b"From \n", b"From \r\n", b"From nobody\n"])
def test_a_mailbox_separator_may_be_bare(lines_of, separator):
    box = b"".join(separator + message(body, cte="base64").as_bytes() + b"\n" for body in "AB")
    assert lines_of("Sent", box) == ["A", "B"]


def test_apple_mail_files_give_their_message(lines_of):
    mail = message("At the café").as_bytes()
    flags = b'<?xml version="1.0"?>\n<!DOCTYPE plist>\n<plist><key>flags</key></plist>\n'
    assert lines_of("1.emlx", b"%-10d\n" % len(mail) + mail + flags) == ["At the café"]


@pytest.mark.parametrize(
    ("label", "encoding", "text"),
    [
        ("windows-874", "cp874", "สวัสดี"),
        ("iso-8859-8-i", "iso8859-8", "שלום"),
        ("iso-8859-1", "cp1252", "don’t"),
        ("iso-2022-jp", "iso2022-jp", "こんにちは"),
        ("unknown-8bit", "koi8-r", "Спасибо за ваше письмо"),
    ],
)
def test_charset_labels_mean_what_mail_programs_mean(lines_of, label, encoding, text):
    header = f"From: ann@example.org\nContent-Type: text/plain; charset={label}\n\n"
    assert lines_of("a.eml", (header + text).encode(encoding)) == [text]


def test_a_header_that_a_message_only_mentions_hides_nothing(lines_of):
    lines = ["Send this", "Content-Type: application/json", "Then it works."]
    mail = message("{}\n{}\n\n{}\n".format(*lines))
    assert lines_of("a.mbox", SEPARATOR + mail.as_bytes()) == lines
