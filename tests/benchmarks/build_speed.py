"""Times `nwp build` on a text, beside KenLM, and on ten times as much. Linux only.

    build_speed.py TEXT [--kenlm BIN_FOLDER] [--times 10] [--compare]

Both make 4-grams with modified Kneser-Ney and drop those seen once. KenLM is handed nwp's tokens,
and making them is not timed. The larger text is copies of TEXT in which words of like frequency
are swapped, so each copy has new n-grams. --compare sets unpruned probabilities side by side; use
a text of a few million words for it.
"""

import argparse
import random
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

import psutil

from nwp_builder.core.tokens import BOUNDARY, UNKNOWN, fold, tokenize

UNLIMITED = "--order 4 --max-ngrams 0 --max-words 0 --no-block-list"
NWP = f"{sys.executable} -m nwp_desktop build {UNLIMITED} --lines messages -o nwp.db"


def run(name, command, folder):
    began, peak = time.perf_counter(), 0
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = psutil.Popen(command, shell=True, cwd=folder, **quiet)
    while process.poll() is None:
        with suppress(psutil.Error):
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(member.memory_info().rss for member in family))
        time.sleep(0.1)
    if process.returncode:
        raise SystemExit(f"failed: {command}")
    seconds = time.perf_counter() - began
    print(f"{name}: {seconds:.1f} s, {peak >> 20} MB", flush=True)
    return seconds


def write_tokens(text, folder):
    """Leaves out lines with unknown tokens, which KenLM refuses, in a copy of the text too."""
    with (folder / "tokens").open("w") as tokens, (folder / "same.txt").open("w") as same:
        for line in text.open(encoding="utf-8"):
            if UNKNOWN not in (found := tokenize(line)):
                same.write(line)
                sentences = fold(" ".join(found)).split(BOUNDARY)
                tokens.writelines(f"{sentence}\n" for sentence in sentences if sentence.strip())


def write_copies(text, output, times):
    with text.open("rb") as file:
        counts = Counter(word for line in file for word in line.split())
    ranked = [word for word, _ in counts.most_common() if word.isalpha()]
    with output.open("wb") as copies:
        for seed in range(times):
            rng, swaps = random.Random(seed), {}
            for start in range(0, len(ranked) if seed else 0, 8):
                group = ranked[start : start + 8]
                swaps |= zip(group, rng.sample(group, len(group)), strict=True)
            with text.open("rb") as file:
                for words in map(bytes.split, file):
                    copies.write(b" ".join(map(swaps.get, words, words, strict=True)) + b"\n")


def compare(kenlm, folder):
    run("nwp, unpruned", f"{NWP} same.txt --min-count 1", folder)
    run("KenLM, unpruned", f"{kenlm}/lmplz -o 4 -S 1G -T . <tokens >k.arpa", folder)
    rows = (line.rstrip().split("\t") for line in (folder / "k.arpa").open() if "\t" in line)
    theirs = {row[1].replace("</s>", BOUNDARY): float(row[0]) for row in rows if row[1] != BOUNDARY}
    sql = "SELECT ltrim(context || ' ' || word), log10_probability FROM ngram_text"
    ours = dict(sqlite3.connect(folder / "nwp.db").execute(sql))
    worst = max(abs(ours[gram] - score) for gram, score in theirs.items())
    print(f"{len(ours):,} and {len(theirs):,} n-grams; largest difference in log10: {worst:.6f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text", type=lambda name: Path(name).resolve())
    parser.add_argument("--kenlm", type=lambda name: Path(name).resolve())
    parser.add_argument("--times", type=int, default=0)
    parser.add_argument("--compare", action="store_true")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if args.kenlm:
            write_tokens(args.text, folder)
        if args.compare:
            return compare(args.kenlm, folder)
        if args.times:
            write_copies(args.text, folder / "more.txt", args.times)
        ours = run("nwp", f"{NWP} '{args.text}' --min-count 2", folder)
        if args.kenlm:
            estimate = f"{args.kenlm}/lmplz -o 4 -S 2G -T . --prune 0 1 <tokens >k.arpa"
            theirs = run("KenLM", f"{estimate} && {args.kenlm}/build_binary trie k.arpa k", folder)
            print(f"nwp is {theirs / ours:.2f} times as fast")
        if args.times:
            longer = run(
                f"nwp, {args.times} times the text", f"{NWP} more.txt --min-count 2", folder
            )
            print(f"that took {longer / ours:.1f} times as long")
    return None


if __name__ == "__main__":
    main()
