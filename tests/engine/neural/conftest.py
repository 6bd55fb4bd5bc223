"""A tiny random model in the published format, and the real one when NWP_TEST_NEURAL names it."""

import json
import os
import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from nwp_desktop.engine.neural import catalogue, fetch, runtime, store

WIDTH, INNER, LAYERS = 128, 192, 2
MERGES = [("Ġ", "t"), ("h", "e"), ("Ġt", "he"), ("Ġ", "a"), ("Ġ", "c"), ("a", "t"), ("'", "s")]


def tiny_tokenizer():
    printable = [*range(33, 127), *range(161, 173), *range(174, 256)]
    alphabet = [chr(code) for code in (*printable, *range(256, 512 - len(printable)))]
    tokens = ["<|endoftext|>", *alphabet, *map("".join, MERGES)]
    level = {"type": "ByteLevel", "add_prefix_space": False, "trim_offsets": True}
    flags = dict.fromkeys(("single_word", "lstrip", "rstrip", "normalized"), False)
    return {
        "version": "1.0",
        "added_tokens": [{"id": 0, "content": tokens[0], "special": True, **flags}],
        "pre_tokenizer": level,
        "decoder": level,
        "model": {
            "type": "BPE",
            "vocab": {token: index for index, token in enumerate(tokens)},
            "merges": [" ".join(pair) for pair in MERGES],
        },
    }


def tiny_weights(vocabulary):
    layer = {
        "input_layernorm": (WIDTH,),
        "post_attention_layernorm": (WIDTH,),
        "self_attn.q_proj": (WIDTH, WIDTH),
        "self_attn.k_proj": (WIDTH // 2, WIDTH),
        "self_attn.v_proj": (WIDTH // 2, WIDTH),
        "self_attn.o_proj": (WIDTH, WIDTH),
        "mlp.gate_proj": (INNER, WIDTH),
        "mlp.up_proj": (INNER, WIDTH),
        "mlp.down_proj": (WIDTH, INNER),
    }
    shapes = {"embed_tokens": (vocabulary, WIDTH), "norm": (WIDTH,)}
    shapes |= {f"layers.{n}.{name}": layer[name] for n in range(LAYERS) for name in layer}
    random = np.random.default_rng(0)
    return {
        f"model.{name}.weight": random.normal(len(shape) == 1, 0.1, shape)
        for name, shape in shapes.items()
    }


def pin(patch, source):
    """Makes the files in source the ones that count as published, in both sizes."""
    for model in catalogue.MODELS.values():
        for name, file in model.files.items():
            pinned = replace(file, fingerprint=fetch.fingerprint(source / name))
            patch.setitem(model.files, name, pinned)


@pytest.fixture(scope="session")
def extra():
    if not runtime.is_installed():
        pytest.skip("needs the neural extra")


@pytest.fixture(scope="session")
def tiny_source(extra, tmp_path_factory):
    from ml_dtypes import bfloat16
    from safetensors.numpy import save_file

    folder = tmp_path_factory.mktemp("published")
    tokenizer = tiny_tokenizer()
    (folder / catalogue.TOKENIZER).write_text(json.dumps(tokenizer, indent=2))
    weights = tiny_weights(len(tokenizer["model"]["vocab"]))
    weights = {name: tensor.astype(bfloat16) for name, tensor in weights.items()}
    save_file(weights, folder / catalogue.SAFETENSORS)
    return folder


@pytest.fixture
def published(tiny_source, monkeypatch):
    pin(monkeypatch, tiny_source)
    return tiny_source


@pytest.fixture(scope="session")
def tiny_model(tiny_source, tmp_path_factory):
    folder = tmp_path_factory.mktemp("prepared")
    with pytest.MonkeyPatch.context() as patch:
        pin(patch, tiny_source)
        fetch.fetch(folder, tiny_source, lambda *_: None)
    return folder


@pytest.fixture
def released_model(tiny_model, tmp_path):
    """A folder in format 1, as nwp 1 wrote it: the files lie beside the manifest."""
    folder = shutil.copytree(store.verify(tiny_model), tmp_path / "released")
    manifest = {
        "format": 1,
        "model": "HuggingFaceTB/SmolLM2-135M",
        "revision": "93efa2f097d58c2a74874c7e644dbc9b0cee75a2",
        "files": {
            name: {"bytes": (folder / name).stat().st_size, "sha256": store.checksum(folder / name)}
            for name in ("model.onnx", "weights.bin", "tokenizer.json")
        },
    }
    (folder / "manifest.json").write_text(json.dumps(manifest))
    return folder


@pytest.fixture(scope="session")
def real_model(extra):
    if not os.environ.get("NWP_TEST_NEURAL"):
        pytest.skip("NWP_TEST_NEURAL does not name a prepared model")
    return Path(os.environ["NWP_TEST_NEURAL"])
