"""Trains the network on prepared tokens, carrying on from its checkpoint if there is one."""

import sys
import time
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor

from nwp_builder.core.errors import NwpError
from nwp_builder.core.network_format import LINE
from nwp_builder.network.model import Transformer
from nwp_builder.network.recipe import Recipe

_MATRIX_RATE = 0.012
_EMBEDDING_RATE = 0.004
_WEIGHT_DECAY = 0.05
_WARM_UP = 0.01
_COOL_DOWN = 0.6
"""The share of the steps over which the learning rate falls to nothing."""
_SELF_NORMALIZING = 0.1
"""The weight of a penalty that keeps exp(logits) summing to 1 (Devlin and others, 2014). The engine
can then score one word without scoring all the others."""
_FROM_LINE_START = 0.75
"""The share of samples that begin at the start of a line, as text in an empty editor does."""
_CHECKPOINT_SECONDS = 60


class Sampler:
    """Draws runs of tokens, each source in proportion to its size times its weight."""

    def __init__(self, prepared: Path, recipe: Recipe, device: str) -> None:
        with np.load(prepared) as arrays:
            self.vocabulary, tokens = arrays["vocabulary"], arrays["tokens"]
            self._ends, weights = arrays["ends"], arrays["weights"]
        words = self.vocabulary.tobytes().decode().split(" ")
        if len(tokens) <= recipe.length:
            raise NwpError("There is too little text to train on.")
        self.frequencies = torch.from_numpy(np.bincount(tokens, minlength=len(words)) + 1.0)
        self._recipe = recipe
        self._sizes = np.diff(self._ends, prepend=0)
        self._shares = self._sizes * weights / (self._sizes @ weights)
        self._lines = np.flatnonzero(tokens == words.index(LINE))
        self._tokens = torch.from_numpy(tokens.astype(np.int32)).to(device)

    def batch(self, step: int) -> Tensor:
        """Depends on the step alone, so a resumed run sees what an unbroken one would."""
        recipe, random = self._recipe, np.random.default_rng([self._recipe.seed, step])
        sources = random.choice(len(self._shares), recipe.batch, p=self._shares)
        starts = self._ends[sources] - 1 - random.integers(self._sizes[sources])
        line_starts = self._lines[np.searchsorted(self._lines, starts, "right") - 1]
        starts = np.where(random.random(recipe.batch) < _FROM_LINE_START, line_starts, starts)
        places = (starts[:, None] + np.arange(recipe.length + 1)) % len(self._tokens)
        return self._tokens[torch.from_numpy(places).to(self._tokens.device)].long()


def train(prepared: Path, output: Path, recipe: Recipe, stop_after: int | None = None) -> None:
    """The checkpoint lies beside `prepared`. `stop_after` ends the run early, at that step."""
    device = "cuda" if torch.cuda.is_available() else "cpu"
    torch.manual_seed(recipe.seed)
    sampler = Sampler(prepared, recipe, device)
    model = Transformer(
        sampler.frequencies, recipe.width, recipe.layers, recipe.window, recipe.dropout
    ).to(device)
    optimizers = _optimizers(model)
    parts: list[Transformer | torch.optim.Optimizer] = [model, *optimizers]
    checkpoint, first = prepared.with_suffix(".checkpoint"), 0
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location=device, weights_only=True)
        if saved["recipe"] != asdict(recipe):
            raise NwpError(f"{checkpoint} was made with other options. Delete it to start again.")
        for part, state in zip(parts, saved["states"], strict=True):
            part.load_state_dict(state)
        first = saved["step"]

    def losses(tokens: Tensor) -> tuple[Tensor, Tensor]:
        with torch.autocast(device, torch.bfloat16):
            logits = model(tokens[:, :-1])
        total = logits.logsumexp(-1)
        return (
            total - logits.gather(-1, tokens[:, 1:, None])[..., 0]
        ).mean(), total.square().mean()

    compute = torch.compile(losses) if device == "cuda" else losses
    last, saved_at = min(stop_after or recipe.steps, recipe.steps), time.monotonic()
    for step in range(first, last):
        torch.manual_seed(recipe.seed + step)
        loss, drift = compute(sampler.batch(step))
        torch.autograd.backward(loss + _SELF_NORMALIZING * drift)
        _update(model, optimizers, (step + 0.5) / recipe.steps)
        if step + 1 == last or time.monotonic() - saved_at > _CHECKPOINT_SECONDS:
            states = [part.state_dict() for part in parts]
            scratch = checkpoint.with_suffix(".partial")
            torch.save({"recipe": asdict(recipe), "step": step + 1, "states": states}, scratch)
            scratch.replace(checkpoint)
            saved_at = time.monotonic()
            print(f"Step {step + 1:,} of {recipe.steps:,}: loss {loss.item():.3f}", file=sys.stderr)
    model.export(sampler.vocabulary, output)


def _optimizers(model: Transformer) -> list[torch.optim.Optimizer]:
    matrices = [value for value in model.layers.parameters() if value.ndim == 2]
    vectors = [value for value in model.parameters() if value.ndim == 1]
    groups: list[dict[str, Any]] = [
        {"params": [model.embeddings]},
        {"params": vectors, "weight_decay": 0.0},
    ]
    return [
        torch.optim.Muon(matrices, _MATRIX_RATE, _WEIGHT_DECAY),
        torch.optim.AdamW(groups, _EMBEDDING_RATE, (0.9, 0.98), weight_decay=_WEIGHT_DECAY),
    ]


def _update(model: Transformer, optimizers: list[torch.optim.Optimizer], progress: float) -> None:
    torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
    pace = min(1, progress / _WARM_UP, (1 - progress) / _COOL_DOWN)
    for optimizer, rate in zip(optimizers, (_MATRIX_RATE, _EMBEDDING_RATE), strict=True):
        for group in optimizer.param_groups:
            group["lr"] = rate * pace
        optimizer.step()
        optimizer.zero_grad()
