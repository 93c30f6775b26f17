import pytest

from host.packs.reading import read_categories

KNOWN = {"fruit", "pet"}


@pytest.fixture
def read(tmp_path):
    def read(content, name="ours.txt"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return {each.label: each.answers for each in read_categories(path, KNOWN)}

    return read
