import re
from pathlib import Path

import pytest

from host import models

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("model", models.catalogue().values(), ids=lambda model: model.name)
def test_every_model_can_be_verified_and_is_credited_in_the_manual(model):
    assert model.contents
    for file in model.files:
        assert file.url.startswith("https://")
        assert re.fullmatch("[0-9a-f]{64}", file.sha256)
    manual = (ROOT / "docs" / "models.md").read_text(encoding="utf-8")
    (row,) = [line for line in manual.splitlines() if line.startswith(f"| `{model.name}`")]
    assert f"{model.megabytes} MB" in row
    assert model.licence in row


def test_the_catalogue_holds_no_weights():
    assert {path.suffix for path in (ROOT / "models").iterdir()} == {".toml", ".md"}


def test_every_file_is_pinned_to_a_revision_and_a_checksum():
    files = [file for model in models.catalogue().values() for file in model.files]
    assert all(file.sha256 for file in files)
    on_the_hub = [file for file in files if "/resolve/" in file.url]
    assert on_the_hub
    assert all(file.address != file.address_on_main for file in on_the_hub)
