"""What a database holds."""

from pathlib import Path
from typing import Any

from nwp_builder.model_format import open_model


def model_info(path: Path) -> dict[str, Any]:
    """The metadata that docs/database-format.md lists, with the file's "path" and "bytes"."""
    database, meta = open_model(path)
    database.close()
    return {"path": str(path), "bytes": path.stat().st_size, **meta}
