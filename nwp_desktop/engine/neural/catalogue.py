"""The published models that nwp can download, each pinned to one revision."""

from dataclasses import dataclass

SAFETENSORS = "model.safetensors"
TOKENIZER = "tokenizer.json"


@dataclass(frozen=True)
class PublishedFile:
    """A file's length in bytes, and what `fetch.fingerprint` must give for it."""

    length: int
    fingerprint: str


@dataclass(frozen=True)
class PublishedModel:
    """Where a model is on huggingface.co, and the files that nwp takes from there."""

    repository: str
    revision: str
    files: dict[str, PublishedFile]

    @property
    def download_bytes(self) -> int:
        return sum(file.length for file in self.files.values())


_TOKENIZER = PublishedFile(
    2_104_556, "15869f0f89864b61e54afdef954c68d8ab69daecd4ae4db23d6c57171238f7af"
)
SMALL, LARGE = "small", "large"
MODELS = {
    SMALL: PublishedModel(
        "HuggingFaceTB/SmolLM2-135M",
        "93efa2f097d58c2a74874c7e644dbc9b0cee75a2",
        {
            TOKENIZER: _TOKENIZER,
            SAFETENSORS: PublishedFile(
                269_060_552, "80521b40281d6ce74e35c9282c22539e75aa0ac8578892b2a59955ef78d55da1"
            ),
        },
    ),
    LARGE: PublishedModel(
        "HuggingFaceTB/SmolLM2-360M",
        "f8027fd0eaeea54caa13c31d31b9fdc459c38b49",
        {
            TOKENIZER: _TOKENIZER,
            SAFETENSORS: PublishedFile(
                723_674_912, "7aaff6661428bed033abba9522bec81938678642cca3181fe752b6ca9e1e540f"
            ),
        },
    ),
}
"""The models by size."""
