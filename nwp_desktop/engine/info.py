"""What a database holds."""

from contextlib import closing
from pathlib import Path
from typing import Any

from nwp_builder.core.model_format import open_model, stored_metadata


def model_info(path: Path) -> dict[str, Any]:
    """The metadata of docs/programmers/database-format.md, with the file's "path" and "bytes"."""
    database, _ = open_model(path)
    with closing(database):
        return {"path": str(path), "bytes": path.stat().st_size, **stored_metadata(database)}
