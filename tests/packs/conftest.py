import pytest

from host.packs.ambiguity import never_guess
from host.packs.reading import read_categories


@pytest.fixture
def read(tmp_path):
    def read(content, name="ours.txt", choose=never_guess):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return {each.label: each.answers for each in read_categories(path, choose)}

    return read
