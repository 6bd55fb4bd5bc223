"""The choices that shape a network."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Recipe:
    """The defaults made the shipped network. docs/programmers/network.md explains each."""

    width: int = 320
    layers: int = 6
    window: int = 96
    length: int = 128
    batch: int = 512
    steps: int = 16_000
    dropout: float = 0.05
    seed: int = 0
