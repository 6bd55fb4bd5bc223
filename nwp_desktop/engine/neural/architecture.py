"""What the graph and its runner must agree on. The first three are from the model's config.json."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

HEAD_SIZE = 64
NORM_EPSILON = 1e-5
ROPE_THETA = 100_000.0
SLOTS = 640  # tokens that the attention cache holds: the context, and the words tried after it


def rotary_angles(positions: ArrayLike) -> NDArray[np.float64]:
    """For each position, how far dimensions i and i + HEAD_SIZE / 2 of a head are turned."""
    speeds = ROPE_THETA ** (-np.arange(0, HEAD_SIZE, 2) / HEAD_SIZE)
    return np.asarray(positions, np.float64)[..., None] * speeds
