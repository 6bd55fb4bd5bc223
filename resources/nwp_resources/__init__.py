"""The English model and its credits, the block list, and icons."""

from pathlib import Path

FOLDER = Path(__file__).parent
ENGLISH_MODEL = FOLDER / "english.db"
BLOCK_LIST = FOLDER / "blocklist.txt"
