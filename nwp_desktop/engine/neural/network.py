"""Runs the prepared graph, and keeps its attention cache: one slot for each token read."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from nwp_desktop.engine.neural import runtime, store
from nwp_desktop.engine.neural.architecture import rotary_angles

Probabilities = NDArray[np.float32]


class Network:
    """The model in ONNX Runtime, with the attention cache that its passes share."""

    def __init__(self, folder: Path, threads: int) -> None:
        runtime.load()
        import onnxruntime

        onnxruntime.disable_telemetry_events()  # Windows' event tracing ignores the variable
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.enable_mem_pattern = False  # shapes differ from pass to pass
        # Otherwise the threads would go on using the processor between questions.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        self._session = onnxruntime.InferenceSession(
            folder / store.GRAPH, options, providers=["CPUExecutionProvider"]
        )
        past = [entry for entry in self._session.get_inputs() if entry.name.startswith("past_")]
        self._cache = np.zeros((len(past), *past[0].shape), np.float32)
        self._binding = self._session.io_binding()
        self._binding.bind_output("probabilities")
        for index, part in enumerate(self._cache):
            # One buffer on both sides, so that a pass writes its new slots in place.
            buffer = onnxruntime.OrtValue.ortvalue_from_numpy(part)
            self._binding.bind_ortvalue_input(f"past_{index}", buffer)
            self._binding.bind_ortvalue_output(f"present_{index}", buffer)

    def read(
        self,
        tokens: Sequence[int],
        positions: Sequence[int],
        visible: NDArray[np.bool_],
        wanted: Sequence[int],
    ) -> Probabilities:
        """The next-token probabilities after each tokens[i] for i in wanted.

        visible has a row for each token and a column for each slot in use, of which the tokens
        take the last. A token attends to the slots marked in its row, up to its own.
        """
        slots = visible.shape[1]
        inputs = {
            "tokens": np.array([tokens], np.int64),
            "positions": np.array([positions], np.int64),
            "mask": np.where(visible, np.float32(0), np.float32(-1e30))[None, None],
            "wanted": np.array(wanted, np.int64),
            "last_slot": np.array([slots - 1], np.int32),
            "slots": np.array(slots, np.int32),
        }
        for name, value in inputs.items():
            self._binding.bind_cpu_input(name, value)
        self._binding.bind_output("probabilities")  # or the last pass's shape would be expected
        self._session.run_with_iobinding(self._binding)
        return np.array(self._binding.get_outputs()[0].numpy()[0])

    def move(self, slots: Sequence[int], start: int, shift: int = 0) -> None:
        """Pack these slots together from start on, and add shift to their positions."""
        (cos,), (sin,) = (f(rotary_angles([shift])).astype(np.float32) for f in (np.cos, np.sin))
        for index, part in enumerate(self._cache):
            moved = part[:, :, slots]
            if shift and index % 2 == 0:  # only keys carry a position
                low, high = np.split(moved, 2, axis=-1)
                moved = np.concatenate([low * cos - high * sin, high * cos + low * sin], axis=-1)
            part[:, :, start : start + len(slots)] = moved
