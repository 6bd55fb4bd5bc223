"""The graph and its cache, against the model's definition worked out in plain NumPy."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nwp_desktop.engine.neural import store

context = pytest.importorskip("nwp_desktop.engine.neural.context")
network = pytest.importorskip("nwp_desktop.engine.neural.network")

ROUNDING = 0.04  # the share of probability that 8-bit arithmetic may move in a random model
PRIMER = [0, 40, 41]
TEXT = np.random.default_rng(1).integers(1, 257, 900).tolist()


class CountingNetwork(network.Network):
    tokens_read = 0

    def read(self, tokens, *rest):
        self.tokens_read += len(tokens)
        return super().read(tokens, *rest)


@pytest.fixture(scope="module")
def llama(tiny_source):
    from safetensors.numpy import load_file

    tensors = load_file(tiny_source / "model.safetensors")
    weights = {name[6:-7]: tensor.astype(float) for name, tensor in tensors.items()}

    def norm(x, name):
        return x / np.sqrt((x * x).mean(-1, keepdims=True) + 1e-5) * weights[name]

    def softmax(x):
        return np.exp(x) / np.exp(x).sum(-1, keepdims=True)

    def rotate(x):
        angles = np.outer(range(len(x)), 1e5 ** -(np.arange(32) / 32))
        turned = (x[:, :32] + 1j * x[:, 32:]) * np.exp(1j * angles)
        return np.hstack([turned.real, turned.imag])

    def after(text):
        x = weights["embed_tokens"][PRIMER + list(text)]
        future = np.triu(np.full((len(x), len(x)), -np.inf), 1)
        for layer in ("layers.0", "layers.1"):
            h = norm(x, f"{layer}.input_layernorm")
            q, k, v = (h @ weights[f"{layer}.self_attn.{p}_proj"].T for p in "qkv")
            heads = [softmax(rotate(one) @ rotate(k).T / 8 + future) @ v for one in np.hsplit(q, 2)]
            x = x + np.hstack(heads) @ weights[f"{layer}.self_attn.o_proj"].T
            h = norm(x, f"{layer}.post_attention_layernorm")
            gate, up = (h @ weights[f"{layer}.mlp.{p}_proj"].T for p in ("gate", "up"))
            x = x + (gate / (1 + np.exp(-gate)) * up) @ weights[f"{layer}.mlp.down_proj"].T
        return softmax(norm(x[-1], "norm") @ weights["embed_tokens"].T)

    return after


@pytest.fixture
def net(tiny_model):
    return CountingNetwork(store.verify(tiny_model), 1)


@pytest.fixture
def reader(net):
    reader = context.Context(net, PRIMER, lambda: None)
    net.tokens_read = 0
    return reader


def distance(found, expected):
    return np.abs(found - expected).sum() / 2


def test_the_prepared_graph_computes_the_published_model(reader, llama):
    reader.move_to(TEXT[:50])
    assert distance(reader.after[()], llama(TEXT[:50])) < ROUNDING
    assert distance(reader.after[()], llama([*TEXT[48::-1], TEXT[49]])) > 2 * ROUNDING


def test_each_branch_sees_only_its_own_path(reader, llama):
    reader.move_to(TEXT[:3])
    reader.grow([(5,), (6,), (5, 7)])
    reader.grow([(6, 7), (5, 7, 8), (9,)])
    assert len(reader.after) == 7
    for branch, row in reader.after.items():
        assert distance(row, llama([*TEXT[:3], *branch])) < ROUNDING
    assert distance(reader.after[6, 7], reader.after[5, 7]) > 2 * ROUNDING


def test_a_branch_that_was_taken_is_not_read_again(reader, net, llama):
    reader.move_to(TEXT[:3])
    reader.grow([(5,), (6,), (5, 7), (6, 7)])
    net.tokens_read = 0
    reader.move_to([*TEXT[:3], 6, 7, 8])
    assert net.tokens_read == 1
    assert distance(reader.after[()], llama([*TEXT[:3], 6, 7, 8])) < ROUNDING


@settings(max_examples=25)
@given(st.lists(st.lists(st.integers(1, 3), max_size=5), max_size=8))
def test_any_edits_leave_the_same_answer_as_a_fresh_start(reader, llama, texts):
    for text in texts:
        reader.move_to(text)
        assert distance(reader.after[()], llama(text)) < ROUNDING
        reader.prune()
        reader.grow([(1,), (2,), (2, 3)])


@pytest.mark.parametrize("visible", [200, 450])
def test_a_long_text_is_read_once_while_its_start_slides_away(reader, net, visible):
    for end in range(0, len(TEXT) + 1, 3):
        reader.move_to(TEXT[:end][-visible:])
    assert net.tokens_read == len(TEXT)


def test_a_text_that_repeats_itself_does_not_stall(reader, net):
    text = TEXT[:7] * 100
    for end in range(len(text)):
        net.tokens_read = 0
        reader.move_to(text[:end])
        assert net.tokens_read <= 7


def test_moved_tokens_keep_their_distances(net):
    def last(start):
        visible = np.ones((1, start + 20), bool)
        visible[:, :start] = False
        return net.read([7], [start + 19], visible, [0])

    visible = np.ones((19, 49), bool)
    visible[:, :30] = False
    net.read(TEXT[:19], range(30, 49), visible, [0])
    expected = last(30)
    net.move(range(30, 49), 0, -30)
    assert distance(last(0), expected) < 0.01


def test_a_jump_reads_only_the_end_of_a_long_text(reader, net, llama):
    reader.move_to(TEXT)
    assert net.tokens_read == context.FRESH
    assert distance(reader.after[()], llama(TEXT[-context.FRESH :])) < ROUNDING


def test_reading_goes_on_from_where_it_was_stopped(net, llama):
    def checkpoint():
        if net.tokens_read == stop_at:
            raise InterruptedError

    reader = context.Context(net, PRIMER, checkpoint)
    net.tokens_read, stop_at = 0, context.BATCH
    with pytest.raises(InterruptedError):
        reader.move_to(TEXT[:60])
    stop_at = None
    reader.move_to(TEXT[:60])
    assert net.tokens_read == 60
    assert distance(reader.after[()], llama(TEXT[:60])) < ROUNDING
