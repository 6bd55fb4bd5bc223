"""The network as PyTorch trains it: a small transformer over whole words.

`nwp_desktop.engine.network.transformer` runs the same sums in NumPy, and a test compares the two.
"""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from nwp_builder.core.network_format import HEAD_WIDTH, MATRICES, NORM_EPSILON, attention_slopes


def _normalized(values: Tensor) -> Tensor:
    return functional.rms_norm(values, values.shape[-1:], eps=NORM_EPSILON)


class Layer(nn.Module):
    """Attention, which also sees a learned share of the token before, then a squared ReLU."""

    def __init__(self, width: int, dropout: float) -> None:
        super().__init__()
        self.shift = nn.Parameter(torch.zeros(width))
        self.attend = nn.Linear(width, 3 * width, bias=False)
        self.merge = nn.Linear(width, width, bias=False)
        self.expand = nn.Linear(width, 4 * width, bias=False)
        self.contract = nn.Linear(4 * width, width, bias=False)
        self.dropout = nn.Dropout(dropout)
        # Each layer starts by passing its input on unchanged.
        nn.init.zeros_(self.merge.weight)
        nn.init.zeros_(self.contract.weight)

    def forward(self, state: Tensor, penalty: Tensor) -> Tensor:
        inputs = _normalized(state)
        inputs = inputs + self.shift * functional.pad(inputs, (0, 0, 1, -1))
        heads = self.attend(inputs).unflatten(-1, (3, -1, HEAD_WIDTH))
        query, key, value = heads.permute(2, 0, 3, 1, 4)
        seen = functional.scaled_dot_product_attention(query, key, value, penalty.to(query.dtype))
        state = state + self.dropout(self.merge(seen.transpose(1, 2).flatten(2)))
        hidden = functional.relu(self.expand(_normalized(state))).square()
        result: Tensor = state + self.dropout(self.contract(hidden))
        return result


class Transformer(nn.Module):
    """Gives the logits of the token after each token. Input and output share the embeddings."""

    def __init__(
        self, frequencies: Tensor, width: int, layers: int, window: int, dropout: float = 0
    ) -> None:
        super().__init__()
        self.window = window
        self.embeddings = nn.Parameter(0.02 * torch.randn(len(frequencies), width))
        self.bias = nn.Parameter((frequencies / frequencies.sum()).log().float())
        self.gain = nn.Parameter(torch.ones(width))
        self.layers = nn.ModuleList(Layer(width, dropout) for _ in range(layers))
        self.slopes = nn.Buffer(torch.tensor(attention_slopes(width // HEAD_WIDTH)))

    def forward(self, tokens: Tensor) -> Tensor:
        places = torch.arange(tokens.shape[1], device=tokens.device)
        distance = places[:, None] - places
        is_hidden = (distance < 0) | (distance >= self.window)
        penalty = (-self.slopes[:, None, None] * distance).masked_fill(is_hidden, -torch.inf)
        state = _normalized(functional.embedding(tokens, self.embeddings))
        for layer in self.layers:
            state = layer(state, penalty[None])
        return (
            functional.linear(_normalized(state) * self.gain, self.embeddings).float() + self.bias
        )

    def export(self, vocabulary: np.ndarray, path: Path) -> None:
        """Writes the file that the engine reads."""
        found = {name: value.detach().cpu().numpy() for name, value in self.named_parameters()}
        numbers = range(len(self.layers))
        matrices = {"embeddings": found["embeddings"]} | {
            name: np.stack([found[f"layers.{n}.{name}.weight"] for n in numbers])
            for name in MATRICES
        }
        arrays = {
            "vocabulary": vocabulary,
            "window": np.array(self.window),
            "bias": found["bias"],
            "gain": found["gain"],
            "shift": np.stack([found[f"layers.{n}.shift"] for n in numbers]),
        }
        for name, matrix in matrices.items():
            scale = np.maximum(np.abs(matrix).max(-1, keepdims=True), 1e-12) / 127
            arrays[name] = np.rint(matrix / scale).astype(np.int8)
            arrays[f"{name}.scale"] = scale.astype(np.float32)
        with path.open("wb") as file:
            np.savez(file, allow_pickle=False, **arrays)
