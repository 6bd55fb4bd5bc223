"""What training and typing must agree on about the built-in network.

Its file is a NumPy `.npz` archive with no pickle. A matrix `NAME` holds 8-bit integers, and
`NAME.scale` holds the factor for each of its rows. docs/programmers/network.md lists the arrays.
"""

LINE = "<line>"
"""The token that stands at the start of each line."""
HEAD_WIDTH = 64
NORM_EPSILON = 1e-6
MATRICES = ("attend", "merge", "expand", "contract")
"""The matrices of one layer, in the order of their use."""


def attention_slopes(heads: int) -> list[float]:
    """What each head subtracts for a token of distance: ALiBi (Press and others, 2022)."""
    return [2 ** (-8 * (head + 1) / heads) for head in range(heads)]
