"""Published Llama weights in, an ONNX graph with 8-bit weights out.

The graph reads a batch of tokens, each with its own position and its own row of the attention
mask, so one pass can extend many branches of a tree of continuations.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open  # It reads bfloat16 once onnx has imported ml_dtypes.

from nwp_desktop.engine.neural import store
from nwp_desktop.engine.neural.architecture import HEAD_SIZE, NORM_EPSILON, SLOTS, rotary_angles

# Weights and activations get a scale for each block of this many numbers. A few activations are
# thousands of times larger than the rest, and one scale for a whole row would erase the others.
BLOCK = 32
ZERO_POINT = 128
INT8_ARITHMETIC = 4  # MatMulNBits' accuracy_level
PAGE = 65536  # weights that start on a page can be mapped, on Windows too
CONTRIB = "com.microsoft"

Array = NDArray[Any]


def convert(safetensors: Path, folder: Path, progress: Callable[[int, int], None]) -> None:
    """Write the graph and its weights into the folder."""
    with safe_open(safetensors, "numpy") as tensors, (folder / store.WEIGHTS).open("wb") as weights:
        graph = _Llama(tensors, weights).build(progress)
    opsets = [helper.make_opsetid("", 21), helper.make_opsetid(CONTRIB, 1)]
    onnx.save(helper.make_model(graph, opset_imports=opsets, ir_version=10), folder / store.GRAPH)


def quantize(matrix: Array) -> tuple[Array, Array]:
    """Bytes shaped (rows, blocks, BLOCK), and each block's scale."""
    blocks = matrix.astype(np.float32).reshape(len(matrix), -1, BLOCK)
    scales = np.maximum(np.abs(blocks).max(axis=2), 1e-12) / 127
    blocks /= scales[..., None]
    blocks += ZERO_POINT
    return np.rint(blocks, out=blocks).astype(np.uint8), scales


class _Graph:
    """Collects nodes, and streams large constants to the weights file."""

    def __init__(self, weights: BinaryIO) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []
        self._weights = weights

    def node(self, op: str, *inputs: str, also: tuple[str, ...] = (), **attributes: Any) -> str:
        output = f"{op}_{len(self.nodes)}"
        self.nodes.append(helper.make_node(op, inputs, [output, *also], **attributes))
        return output

    def constant(self, value: Array) -> str:
        tensor = numpy_helper.from_array(value, f"constant_{len(self.constants)}")
        if value.nbytes > 4096:
            offset = self._weights.seek(-self._weights.tell() % PAGE, 1)
            self._weights.write(tensor.raw_data)
            onnx.external_data_helper.set_external_data(tensor, store.WEIGHTS, offset, value.nbytes)
            tensor.ClearField("raw_data")
        self.constants.append(tensor)
        return tensor.name

    def linear(self, x: str, matrix: Array) -> str:
        values, scales = map(self.constant, quantize(matrix))
        return self.multiply(x, values, scales, matrix.shape)

    def multiply(self, x: str, values: str, scales: str, shape: tuple[int, ...]) -> str:
        return self.node(
            "MatMulNBits",
            *(x, values, scales),
            domain=CONTRIB,
            N=shape[0],
            K=shape[1],
            bits=8,
            block_size=BLOCK,
            accuracy_level=INT8_ARITHMETIC,
        )


class _Llama(_Graph):
    def __init__(self, tensors: Any, weights: BinaryIO) -> None:
        super().__init__(weights)
        self._tensors = tensors
        self._heads = len(self._tensor("layers.0.self_attn.q_proj")) // HEAD_SIZE
        self._cache_heads = len(self._tensor("layers.0.self_attn.k_proj")) // HEAD_SIZE
        angles = rotary_angles(np.arange(SLOTS))
        self._rotary = [self.constant(f(angles).astype(np.float32)) for f in (np.cos, np.sin)]

    def build(self, progress: Callable[[int, int], None]) -> onnx.GraphProto:
        names = self._tensors.keys()
        layers = sum(name.endswith("input_layernorm.weight") for name in names)
        embeddings = self._tensor("embed_tokens")
        values, scales = map(self.constant, quantize(embeddings))
        x = self._embed(values, scales, embeddings.shape[1])
        for layer in range(layers):
            x = self.node("Add", x, self._attention(x, layer))
            x = self.node("Add", x, self._feed_forward(x, layer))
            progress(layer + 1, layers)
        x = self._normalize(self.node("Gather", x, "wanted", axis=1), "norm")
        logits = self.multiply(x, values, scales, embeddings.shape)  # tied to the embeddings
        self.nodes.append(helper.make_node("Softmax", [logits], ["probabilities"]))

        describe = helper.make_tensor_value_info
        cache = [1, self._cache_heads, SLOTS, HEAD_SIZE]
        inputs = [
            describe("tokens", TensorProto.INT64, [1, "new"]),
            describe("positions", TensorProto.INT64, [1, "new"]),
            describe("mask", TensorProto.FLOAT, [1, 1, "new", "total"]),
            describe("wanted", TensorProto.INT64, ["rows"]),
            describe("last_slot", TensorProto.INT32, [1]),
            describe("slots", TensorProto.INT32, []),
        ]
        outputs = [describe("probabilities", TensorProto.FLOAT, [1, "rows", len(embeddings)])]
        for index in range(2 * layers):  # each layer's keys, then its values
            inputs.append(describe(f"past_{index}", TensorProto.FLOAT, cache))
            outputs.append(describe(f"present_{index}", TensorProto.FLOAT, cache))
        return helper.make_graph(self.nodes, "llama", inputs, outputs, self.constants)

    def _tensor(self, name: str) -> Array:
        return np.asarray(self._tensors.get_tensor(f"model.{name}.weight"), np.float32)

    def _embed(self, values: str, scales: str, width: int) -> str:
        rows = self.node("Cast", self.node("Gather", values, "tokens"), to=TensorProto.FLOAT)
        rows = self.node("Sub", rows, self.constant(np.array(ZERO_POINT, np.float32)))
        row_scales = self.node("Gather", scales, "tokens")
        row_scales = self.node("Unsqueeze", row_scales, self.constant(np.array([-1], np.int64)))
        shape = self.constant(np.array([1, -1, width], np.int64))
        return self.node("Reshape", self.node("Mul", rows, row_scales), shape)

    def _normalize(self, x: str, name: str) -> str:
        gain = self.constant(self._tensor(name))
        return self.node("SimplifiedLayerNormalization", x, gain, epsilon=NORM_EPSILON)

    def _attention(self, x: str, layer: int) -> str:
        name = f"layers.{layer}.self_attn"
        x = self._normalize(x, f"layers.{layer}.input_layernorm")
        packed = self.linear(x, np.vstack([self._tensor(f"{name}.{p}_proj") for p in "qkv"]))
        keys, values = 2 * layer, 2 * layer + 1
        cache = (f"past_{keys}", f"past_{values}", "last_slot", "slots")
        x = self.node(
            "GroupQueryAttention",
            *(packed, "", "", *cache, *self._rotary, "positions", "mask"),
            also=(f"present_{keys}", f"present_{values}"),
            domain=CONTRIB,
            num_heads=self._heads,
            kv_num_heads=self._cache_heads,
            do_rotary=1,
        )
        return self.linear(x, self._tensor(f"{name}.o_proj"))

    def _feed_forward(self, x: str, layer: int) -> str:
        name = f"layers.{layer}.mlp"
        x = self._normalize(x, f"layers.{layer}.post_attention_layernorm")
        gate = self.linear(x, self._tensor(f"{name}.gate_proj"))
        gate = self.node("QuickGelu", gate, domain=CONTRIB, alpha=1.0)  # this is SiLU
        x = self.node("Mul", gate, self.linear(x, self._tensor(f"{name}.up_proj")))
        return self.linear(x, self._tensor(f"{name}.down_proj"))
