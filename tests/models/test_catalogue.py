import re
import shutil
from pathlib import Path

import pytest

from host import models, recognition
from host.recognition.whisper.network import converted
from host.referee import large_model
from host.system import paths
from training.whisper.command import name_in_catalogue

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
    assert all(len(file.addresses) == 2 for file in on_the_hub)


@pytest.mark.parametrize("name", ["whisper-base", "whisper-small-en", "resemblyzer"])
def test_the_room_that_is_asked_for_holds_what_is_prepared(name):
    recognition.prepare(name)
    model = models.catalogue()[name]
    made = models.require(name).glob("**/*" if model.archive else "onnx-*/*")
    assert 0.9 < sum(file.stat().st_size for file in made) / model.prepared_size <= 1


@pytest.mark.parametrize("name", ["whisper-base", models.SECOND_OPINION])
def test_whisper_keeps_only_the_conversion_that_the_catalogue_names(name):
    made = converted(models.require(name))
    assert replacements(name) == {"model.safetensors": made.name}
    assert not (made.parent / "model.safetensors").exists()


def test_the_large_referee_is_replaced_by_the_conversion_that_is_made():
    made = f"onnx-{large_model._CONVERSION}"
    assert replacements(large_model.LARGE_MODEL) == {"model.safetensors": made}


def test_training_names_the_conversion_of_its_new_adapters(tmp_path, monkeypatch):
    shutil.copy(ROOT / "models" / "whisper-base.toml", tmp_path)
    monkeypatch.setattr(paths, "shipped", lambda _: tmp_path)
    name_in_catalogue(tmp_path / "onnx-77")
    assert replacements("whisper-base") == {"model.safetensors": "onnx-77"}


def replacements(name):
    return {one.path: one.replaced_by for one in models.catalogue()[name].files if one.replaced_by}
