"""Prints the table that compares the methods and orders.

methods.py TRAINING_TEXT TEST_TEXT...
"""

import sys
import tempfile
import time
from pathlib import Path

from nwp_builder.build import build
from nwp_builder.options import METHODS, BuildOptions
from nwp_desktop import Predictor
from nwp_desktop.engine.evaluation import evaluate_files

if __name__ == "__main__":
    print("| Method | Order | Top 1 | Top 3 | Keys saved | Perplexity | MiB | Build, s |")
    print("|---|" + "---:|" * 7)
    with tempfile.TemporaryDirectory() as folder:
        model = Path(folder, "model.db")
        for method in METHODS:
            for order in range(2, 7):
                began = time.perf_counter()
                build([sys.argv[1]], model, BuildOptions(order=order, method=method))
                seconds = time.perf_counter() - began
                with Predictor(model, spelling=False) as predictor:
                    figures = evaluate_files(predictor, sys.argv[2:], words=2500)
                cells = [f"{figures[name]:.1f}" for name in ("top1", "top3", "saved")]
                cells.append(f"{figures['perplexity']:,.0f}" if figures["perplexity"] else "")
                cells += [f"{model.stat().st_size / 2**20:.0f}", f"{seconds:.1f}"]
                print(f"| {method} | {order} | {' | '.join(cells)} |", flush=True)
