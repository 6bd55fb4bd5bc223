"""What fit_slips.py and fit_proofreading.py share: the split, made-up slips, and the fit itself."""

import numpy as np

from nwp_builder.core.tokens import WORD
from nwp_desktop.engine.spelling.rules import Relation, rules_of

BLOCKS = 8
SCORED_WORDS = 10_000


def halves(rows):
    """The rows to fit on, and the rest, in long alternate runs so that few pupils are in both."""
    parts = [], []
    for number, row in enumerate(rows):
        parts[number * BLOCKS // len(rows) % 2].append(row)
    return parts


def tuning_lines(path, words):
    """The lines that hold about so many words, after those on which results are reported."""
    lines, seen = [], 0
    for line in path.read_text("utf-8").splitlines():
        if SCORED_WORDS <= seen < SCORED_WORDS + words:
            lines.append(line)
        seen += len(WORD.findall(line))
    return lines


def finger_slip(word, rng):
    at = rng.randrange(len(word) - 1)
    head, letter, tail = word[:at], word[at], word[at + 1 :]
    other = rng.choice("etaoinshrdlcum")
    row = next((row for row in ("qwertyuiop", "asdfghjkl", "zxcvbnm") if letter in row), letter * 2)
    beside = row[abs(row.index(letter) - 1)]
    mirrored = letter.translate(str.maketrans("bdpq", "dbqp"))
    swapped = tail[0] + letter + tail[1:]
    slips = [swapped, swapped, tail, letter * 2 + tail, other + tail, beside + tail]
    return head + rng.choice(slips + [mirrored + tail] * 3 * (mirrored != letter))


def ear_slip(word, language, rng):
    """The word spelled as it sounds, perhaps with wrong vowels: the more, the longer it is."""
    slip = language.respell_by_sound(word.lower())
    for _ in range(rng.randrange(1 + len(word) // 4)):
        if vowels := [at for at, letter in enumerate(slip) if letter in "aeiou"]:
            at = rng.choice(vowels)
            slip = slip[:at] + rng.choice("aeiou") + slip[at + 1 :]
    return slip.capitalize() if word.istitle() else slip


def regular_slip(word, language, chances):
    """Such as "buyed" for "bought"; the word itself if it has no such form."""
    rules = rules_of(language)
    for form, relation in rules.relatives(word, chances).items():
        regular = form.removesuffix("e") + "ed"
        if relation == Relation.IRREGULAR_FORM and regular not in chances:
            is_made = rules.relatives(regular, chances).get(word) == Relation.MADE_REGULAR
            return regular if is_made else word
    return word


def fit(choices, pull):
    """The weights that make the right options likeliest, starting from 0 and pulled toward it.

    A choice is (weight, options), and an option is (fixed score, is right, features by name).
    """
    choices = [choice for choice in choices if any(option[1] for option in choice[1])]
    options = [option for _, each in choices for option in each]
    names = sorted({str(name) for _, _, features in options for name in features})
    columns = {name: column for column, name in enumerate(names)}
    table = np.zeros((len(options), len(names)))
    for row, (_, _, features) in enumerate(options):
        table[row, [columns[name] for name in features]] = list(features.values())
    fixed, is_right = (np.array([option[at] for option in options], float) for at in (0, 1))
    sizes = [len(each) for _, each in choices]
    group, starts = np.repeat(np.arange(len(choices)), sizes), np.cumsum([0, *sizes[:-1]])
    weights = np.array([weight for weight, _ in choices], float)

    def judge(theta):
        score = fixed + table @ theta
        odds = np.exp(np.maximum(score - np.maximum.reduceat(score, starts)[group], -200))
        total, right = np.bincount(group, odds), np.bincount(group, odds * is_right)
        loss = weights @ np.log(total / right) + pull / 2 * theta @ theta
        return loss, odds / total[group], odds * is_right / right[group]

    theta = np.zeros(len(names))
    loss, believed, wanted = judge(theta)
    for _ in range(200):  # Newton steps, halved until they help.
        gradient = table.T @ (weights[group] * (wanted - believed)) - pull * theta
        weighted = table * believed[:, None]
        means = np.add.reduceat(weighted, starts)
        curvature = table.T @ (weighted * weights[group, None]) - means.T @ (
            means * weights[:, None]
        )
        step = np.linalg.solve(curvature + pull * np.eye(len(names)), gradient)
        while (judged := judge(theta + step))[0] > loss and abs(step).max() > 1e-9:
            step /= 2
        theta, (loss, believed, wanted) = theta + step, judged
        if abs(step).max() < 1e-5:
            break
    return {name: round(float(value), 2) + 0.0 for name, value in zip(names, theta, strict=True)}


def write_weights(module, docstring, **tables):
    text = f'"""{docstring}"""\n'
    for title, weights in tables.items():
        rows = "".join(f'    "{name}": {value},\n' for name, value in weights.items())
        text += f"\n{title} = {{\n{rows}}}\n"
    with open(module.__file__, "w", encoding="utf-8", newline="\n") as file:  # noqa: PTH123
        file.write(text)
