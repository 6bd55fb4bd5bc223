import io
import zipfile
from typing import NamedTuple

import pytest

from nwp_builder.sources.options import ReadOptions
from nwp_builder.sources.reader import read_source, source_size


class Result(NamedTuple):
    lines: list[str]
    skipped: dict[str, str]


@pytest.fixture
def read(tmp_path):
    """Reads a path, and checks what `read_source` promises of every block and of progress."""

    def read_path(path=tmp_path, **choices):
        options, skipped, steps = ReadOptions(**choices), {}, []

        def skip(name, reason):
            skipped[name.replace("\\", "/").removeprefix(f"{tmp_path.as_posix()}/")] = reason

        blocks = list(read_source(str(path), options, skip, steps.append))
        for block in blocks:
            assert block.endswith("\n") and "\r" not in block and len(block) < 4_500_000
            block.encode()
        assert sum(steps) == source_size(str(path), options)
        lines = [" ".join(line.split()) for block in blocks for line in block.split("\n")]
        return Result([line for line in lines if line], skipped)

    return read_path


@pytest.fixture
def write(tmp_path):
    def write_file(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write_file


@pytest.fixture
def lines_of(read, write):
    def read_content(name, content, **choices):
        result = read(write(name, content), **choices)
        assert result.skipped == {}
        return result.lines

    return read_content


@pytest.fixture
def zipped():
    def make_zip(members):
        data = io.BytesIO()
        with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in members.items():
                archive.writestr(name, content)
        return data.getvalue()

    return make_zip


@pytest.fixture
def prose():
    return [
        "The ferry left before sunrise, and most of the passengers slept through the crossing. A"
        " well-known painter from Bergen sat by the window with a flask of coffee and drew the"
        " islands as they came out of the fog, one after another.",
        "A quiet harbour",
        "Nobody was waiting at the pier. We carried our bags up the hill to the only guest house,"
        " where Mrs. Olsen had left a key under a flower pot and a note that asked us, very"
        " politely, not to let the cat into the kitchen.",
        "It rained for three days, so we read everything on the shelf in the hall and learned more"
        " about the herring trade than either of us had ever hoped to know.",
    ]
