"""The shipped models and their credits, each language's data, and icons."""

from pathlib import Path

FOLDER = Path(__file__).parent
LANGUAGES = FOLDER / "languages"
ENGLISH_MODEL = FOLDER / "english.db"
BLOCK_LIST = LANGUAGES / "en" / "blocklist.txt"
MANUAL_FOLDER = "nwp-manual"
"""Where an installer puts the manual, beside the program."""
