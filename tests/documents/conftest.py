import pytest

from encevra.documents.loading import read_source


@pytest.fixture
def read(tmp_path):
    def write_and_read(name, data):
        (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
        return read_source(tmp_path / name)

    return write_and_read
