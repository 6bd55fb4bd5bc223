import numpy as np
import pytest

from nwp_builder.core.errors import NwpError
from nwp_builder.core.language import Language
from nwp_builder.network.__main__ import main
from nwp_desktop.engine.network.reader import TextReader
from nwp_desktop.engine.network.transformer import Transformer
from nwp_desktop.engine.network.weights import Weights

torch = pytest.importorskip("torch", reason="the train extra is not installed")
SMALL = "--width 128 --layers 2 --window 12 --length 16 --batch 8 --steps 40".split()  # noqa: SIM905


@pytest.fixture
def train(tmp_path, build_model):
    database = build_model(
        "The red fox runs home.\nA blue bird sings loudly.\n" * 50, language="en"
    )

    def run(name, *options):
        prepared, output = tmp_path / f"{name}.tokens", tmp_path / f"{name}.npz"
        text = database.with_name("text.txt")
        main(["prepare", str(text), "--database", str(database), "-o", str(prepared)])
        main(["train", str(prepared), "-o", str(output), *SMALL, *options])
        return Weights(output)

    return run


def test_training_learns_the_text_and_a_stopped_run_carries_on_to_the_same_weights(train):
    whole = train("whole")
    forecast = TextReader(whole, Language.of("en")).forecast("A blue ")
    assert forecast.best("", 1) == ["bird"]
    assert not np.array_equal(train("halves", "--stop-after", "15").gain, whole.gain)
    assert np.array_equal(train("halves").gain, whole.gain)
    with pytest.raises(NwpError, match="other options"):
        train("halves", "--seed", "1")


def test_numpy_agrees_with_the_training_code(tmp_path):
    from nwp_builder.network.model import Transformer as Trained

    torch.manual_seed(0)
    model = Trained(torch.arange(1.0, 61), width=128, layers=3, window=20).eval()
    with torch.no_grad():
        for values in model.parameters():
            values += 0.05 * torch.randn_like(values)
            if values.ndim == 2:
                # Rounded as the file will round them, so that only the sums are compared.
                scale = values.abs().amax(-1, keepdim=True) / 127
                values.copy_((values / scale).round() * scale)
        ids = torch.randint(60, (1, 100))
        expected = model(ids)[0].numpy()
    names = ["<unk>", "<line>", *(f"w{number}" for number in range(58))]
    model.export(np.frombuffer(" ".join(names).encode(), np.uint8), tmp_path / "network.npz")
    weights = Weights(tmp_path / "network.npz")
    transformer = Transformer(weights)
    for token, logits in zip(ids[0].tolist(), expected, strict=True):
        transformer.read([token])
        state = transformer.states[len(transformer.ids) - 1]
        assert weights.logits(state, range(60)) == pytest.approx(logits, abs=1e-3)
