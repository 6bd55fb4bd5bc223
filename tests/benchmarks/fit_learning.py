"""Fits `Settings` in engine/learning/layers.py, and prints the values to put there.

    python tests/benchmarks/fit_learning.py FILE... [--skip 10000] [--words 20000] [--ngrams-only]

Each file is typed, a line at a time, into an empty profile. It should be one writer's text, in the
order written. The fit maximises a smooth stand-in for the keys saved with five chips, and needs
PyTorch. docs/results.md names the files.
"""

import argparse
import lzma
import math
import tempfile
from pathlib import Path

import numpy as np
import torch

from nwp_builder.core.tokens import WORD
from nwp_desktop import Predictor
from nwp_desktop.engine.learning import layers
from nwp_desktop.engine.learning.layers import Layers, Settings

CHIPS = 5
CANDIDATES = 16
LETTERS = 4
"""Suggestions are recorded before each of a word's first letters."""
SLOTS = [(length, memory) for length in (3, 2, 1) for memory in range(3)]
SOFTNESS = 0.25
FIRST_CHIP = 0.2
"""The worth of being first, which takes one key and no search, against that of being shown."""
START = Settings(
    recent_power=1,
    usage_power=0.5,
    prior=0.5,
    prior_growth=0.5,
    repeat=0.02,
    repeat_decline=0.3,
    nearby_doubt=3,
    document_doubt=10,
    profile_doubt=10,
    longer_doubt=0.7,
    base_doubt=4,
    discount=0.6,
)


def lines_of(path, skip, words):
    seen = 0
    data = lzma.decompress(path.read_bytes()) if path.suffix == ".xz" else path.read_bytes()
    for line in filter(None, map(str.strip, data.decode().splitlines())):
        if skip <= seen < skip + words:
            yield line
        seen += len(WORD.findall(line))


def evidence(mix, words, general, target, prefix):
    """What the formulas take in, for the target and its strongest rivals; None if it is absent."""
    scores = mix.mix(words, general)
    if target not in scores:
        return None
    rivals = [word for word in scores if word.startswith(prefix) and word not in (target, prefix)]
    rivals.sort(key=scores.get, reverse=True)
    used = {(layer.length, layer.memory): layer.followers for layer in mix.layers}
    sources = [*mix.unigrams, *map(used.get, SLOTS)]
    rows = np.zeros((CANDIDATES, 4 + len(sources)), np.float32)
    rows[:, 1] = layers.RAREST
    for row, word in zip(rows, [target, *rivals], strict=False):
        counts = [each.weights.get(word, 0) * each.scale if each else 0 for each in sources]
        chance = general.get(word, [0])[0]
        row[:] = [chance, mix.frequency(word), 1, word != mix.just_written, *counts]
    return rows, [(each.total, len(each.weights)) if each else (0, 0) for each in sources]


def record(path, args):
    """Yields, for each word, the evidence and the keys saved at each of its first letters."""
    calls, mix = [], Layers.mix
    with (
        tempfile.TemporaryDirectory() as folder,
        Predictor(
            profile=Path(folder, "profile.db"), spelling=False, ngrams_only=args.ngrams_only
        ) as predictor,
    ):
        predictor.warm_up()
        for line in lines_of(path, args.skip, args.words):
            for word in list(WORD.finditer(line))[len(line) % args.every :: args.every]:
                target, steps = predictor.language.fold(word[0]), []
                for typed in range(min(LETTERS, len(target))):
                    Layers.mix = lambda *given: calls.append(given) or mix(*given)
                    predictor.suggest(line[: word.start() + typed], CHIPS + 2)
                    Layers.mix = mix
                    steps.append(evidence(*calls[-1], target, target[:typed]) if calls else None)
                    calls.clear()
                yield len(target), steps
            predictor.learn(line)


class Sample:
    def __init__(self, words):
        steps = [
            (number * LETTERS + typed, *step)
            for number, (_, word) in enumerate(words)
            for typed, step in enumerate(word)
            if step
        ]
        places, rows, extents = zip(*steps, strict=True)
        self.places = torch.tensor(places)
        self.columns = torch.from_numpy(np.array(rows)).permute(2, 0, 1).contiguous()
        self.extents = torch.tensor(extents, dtype=torch.float32).permute(1, 2, 0)[..., None]
        self.lengths = torch.tensor([length for length, _ in words])[:, None]

    def probabilities(self, settings):
        """The same steps as `Layers`, for every candidate at once."""
        chance, frequency, is_word, may_repeat, *counts = self.columns
        recent, usage, totals = counts[0] + counts[1], counts[2] + counts[3], self.extents[:4, 0]
        scaled = layers.scale_unigram(
            chance, frequency, recent, usage, totals[0] + totals[1], totals[2] + totals[3], settings
        )
        left, gain = 1, 0
        for slot, count, extent in zip(SLOTS, counts[4:], self.extents[4:], strict=True):
            per_count, discount, share = layers.context_share(*extent, *slot, settings)
            gain = gain + left * per_count * layers.discounted(count, discount)
            left = left * (1 - share)
        return (left * torch.where(may_repeat > 0, scaled, chance) + gain) * is_word

    def saved(self, settings, softness):
        """The share of keys saved, where a near miss counts in part."""
        scores = (self.probabilities(settings) + 1e-12).log()
        rivals = scores[:, 1:].topk(CHIPS).values
        total = 0
        for place, worth in ((CHIPS - 1, 1 - FIRST_CHIP), (0, FIRST_CHIP)):
            margin = torch.sigmoid((scores[:, 0] - rivals[:, place]) / softness)
            shown = torch.zeros(len(self.lengths) * LETTERS).index_put((self.places,), margin)
            missed = torch.cumprod(1 - shown.view(-1, LETTERS) * 0.9999, 1)
            taken = torch.cat([1 - missed[:, :1], missed[:, :-1] - missed[:, 1:]], 1)
            total = total + worth * (taken * (self.lengths - torch.arange(LETTERS))).sum()
        return 100 * total / (self.lengths + 1).sum()


def fit(sample, steps):
    logs = torch.tensor([math.log(value) for value in START], requires_grad=True)
    optimizer = torch.optim.Adam([logs])
    for step in range(steps):
        optimizer.param_groups[0]["lr"] = 0.15 * (1 - step / steps)
        optimizer.zero_grad()
        (-sample.saved(Settings(*logs.exp()), SOFTNESS)).backward()
        optimizer.step()
    return Settings(*(float(f"{value:.2g}") for value in logs.exp().tolist()))


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--skip", type=int, default=10_000, help="words passed over in each file")
    parser.add_argument("--words", type=int, default=20_000, help="words typed from each file")
    parser.add_argument("--every", type=int, default=4, help="record one word in so many")
    parser.add_argument("--steps", type=int, default=40)
    parser.add_argument("--ngrams-only", action="store_true")
    args = parser.parse_args()
    torch.set_num_threads(1)
    # Candidates are gathered with the starting values, so the result does not depend on the last.
    shipped, layers.SETTINGS = layers.SETTINGS, START
    sample = Sample([word for path in args.files for word in record(path, args)])
    fitted = fit(sample, args.steps)
    for name, settings in (("start", START), ("shipped", shipped), ("fitted", fitted)):
        print(f"{name}: {sample.saved(settings, 1e-4):.2f}")
    print(fitted)


if __name__ == "__main__":
    main()
