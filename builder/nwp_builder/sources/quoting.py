"""What the sender of a message wrote, without quoted mail, signatures and mailing lists' footers.

Mail programs word these differently in each language, so the rules lean on dates and addresses.
"""

import re

_SHORT_LINE = 300
_LONGEST_FOOTER = 15  # lines
_LONGEST_ATTRIBUTION = 4  # lines

_FIELDS = {
    "from": "from|von|de|da|van|från|fra|od|от|від|kimden|lähettäjä|feladó|发件人|寄件者|差出人",
    "sent": "sent|gesendet|envoyé|enviad[oa](?: el| em)?|inviato|verzonden|skickat|sendt|wysłano"
    "|odesláno|отправлено|gönderildi|lähetetty|发送时间|送信日時",
    "subject": "subject|betreff|objet|asunto|assunto|oggetto|onderwerp|ämne|emne|temat|předmět"
    "|тема|konu|aihe|主题|件名",
    "date": "date|datum|fecha|data|dato|дата|tarih",
    "to": "to|cc|reply-to|an|à|a|para|pour|aan|till|til|do|komu|кому|kime|收件人|宛先",
}
_FIELD = re.compile(
    r"(?i)\*?(?:{})\*?\s?[:：]".format("|".join(f"(?P<{k}>{v})" for k, v in _FIELDS.items()))
)
_END_OF_OWN_TEXT = re.compile(
    r"""(?ix)\*?-{2,}\ ?(?:original\ message|reply\ message|forwarded\ (?:message|by))
      | Begin\ forwarded\ message: | -----BEGIN\ PGP\ SIGNATURE"""
)
_BANNER = re.compile(r"-{4,}[\w '’]{4,40}-{4,}")
_RULE = re.compile(r"[-_=]{10,}")
_FOOTER = re.compile(
    r"(?i)mailing.?list|listinfo|unsubscribe|you received this|intended (?:only|solely|recipient)"
)
_PHONE_SIGNATURE = re.compile(
    r"""(?x)(?:Sent\ (?:from\ my|(?:from|with|via)(?=\ (?:the\ )?[A-Z]))|Get\ Outlook\ for
      | Envoyé\ (?:de|depuis)\ mon|Enviado\ (?:desde\ mi|do\ meu)|Inviato\ da(?=\ i|l\ mio)
      | Verstuurd\ vanaf\ mijn|Von\ meinem(?=.*gesendet))[\w -]{2,40}(?:<\S+>)?"""
)
_WROTE = re.compile(
    r"\b(?:wrote|writes|a écrit|escribió|escreveu|ha scritto|geschreven|napisał\S*|napsal\S*"
    r"|kirjoitti|yazdı|(?:на)?писал\S*|пишет)\s?(?::|-{3,})$|\b(?:schrieb|schreef|skrev)\b.*:$"
)
_OPENING = re.compile(r"(?:-+ ?)?(?:(?:On|At|Le|Am|El|Il|Op|Em|Den|På|Dnia|Dne|W dniu) .*)?\d")
_ADDRESS = re.compile(r"\w@\w")
_TIME = re.compile(r"\d:\d\d")
_DATE = re.compile(r"\b(?:19|20)\d\d\b|\d[./]\d\d?[./]\d\d")
_DATE_AND_SENDER = re.compile(r"\d{4}[-/]\d\d?[-/]\d\d? .*<\S+@\S+>:?")


def own_text(text: str) -> str:
    """Answers between quoted lines are kept."""
    lines = text.replace("\u00a0", " ").replace("\u202f", " ").split("\n")
    bare = [line.strip() if len(line) < _SHORT_LINE else line.lstrip()[:1] for line in lines]
    written = [number for number, line in enumerate(bare) if line]
    kept: list[str] = []
    for place, number in enumerate(written):
        line = bare[number]
        if place and written[place - 1] < number - 1:
            kept.append("")
        following = [bare[later] for later in written[place + 1 : place + 1 + _LONGEST_FOOTER]]
        if lines[number] == "-- " or _ends_own_text(line, following):
            break
        if line.startswith(">") or _PHONE_SIGNATURE.fullmatch(line):
            kept.append("")
            continue
        kept.append(lines[number])
        is_marked = not following or following[0].startswith(">")
        if size := _attribution_size(kept[-_LONGEST_ATTRIBUTION:], is_marked):
            del kept[-size:]
            if not is_marked:  # Nothing tells where such a quote ends.
                break
    return "\n".join(kept) + "\n"


def _ends_own_text(line: str, following: list[str]) -> bool:
    if _END_OF_OWN_TEXT.match(line) or _starts_header(line, following):
        return True
    if _BANNER.fullmatch(line):  # This is "Original Message" in any language.
        return len(following) > 1 and all(map(_FIELD.match, following[:2]))
    if line != "--" and not _RULE.fullmatch(line):
        return False
    if following and _starts_header(following[0], following[1:]):
        return True
    # Writers divide their own text with such lines too, but then more follows.
    footer = [later for later in following if not later.startswith(">")]
    return len(footer) < _LONGEST_FOOTER and (line == "--" or any(map(_FOOTER.search, footer)))


def _starts_header(line: str, following: list[str]) -> bool:
    """Whether a quoted message's header starts here, in any order, and wrapped or not."""
    if not _FIELD.match(line):
        return False
    fields, wrapped, has_address = set(), 0, False
    for later in (line, *following):
        if field := _FIELD.match(later):
            fields.add(field.lastgroup)
            wrapped = 0
        elif (wrapped := wrapped + 1) > 4 or later.endswith((".", "!", "?")):
            break
        has_address = has_address or bool(_ADDRESS.search(later))
    # A journey has a "From", a "To" and a "Date" too.
    if has_address:
        return len(fields) > 2 or (len(fields) == 2 and bool(fields & {"from", "date"}))
    return len(fields) > 2 and "from" in fields and bool(fields & {"sent", "subject"})


def _attribution_size(lines: list[str], is_marked: bool) -> int:
    """How many of the last lines say who wrote the quote below them, and when.

    Where the quote has no `>` marks, it takes more to be sure that this is what they are.
    """
    last = lines[-1].strip()
    if len(last) > _SHORT_LINE or not last.endswith((":", "---", ">")):
        return 0
    size = 1
    for count, line in enumerate(map(str.strip, reversed(lines)), 1):
        if not line or len(line) > _SHORT_LINE or (count > 1 and line.endswith(("!", "?", "."))):
            break
        if _OPENING.match(line) and _DATE.search(" ".join(lines[-count:])):
            size = count
            if not line[0].isdigit():
                break
    text = " ".join(" ".join(lines[-size:]).split())
    address, time, date = (bool(sign.search(text)) for sign in (_ADDRESS, _TIME, _DATE))
    if _WROTE.search(text):
        return size if is_marked or address or (time and date) else 0
    if text.endswith(":") and (address + time + date > 2 or (is_marked and (address or time))):
        return size
    return size if is_marked and _DATE_AND_SENDER.fullmatch(text) else 0
