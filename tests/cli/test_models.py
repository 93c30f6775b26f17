import pytest

from host import models, recognition
from host.cli import main
from host.cli.models import ProgressLines
from host.system import paths
from tests.support.model_server import PACKED, small_catalogue, write_files

SIZE = "There is 1 MB to download, which needs 3 MB of disk."


@pytest.fixture(autouse=True)
def server(tmp_path, monkeypatch):
    with small_catalogue(tmp_path, monkeypatch) as server:
        yield server


@pytest.fixture(autouse=True)
def prepared(monkeypatch):
    """The models that hearing was asked to prepare."""
    calls = []
    monkeypatch.setattr(recognition, "prepare", calls.append)
    return calls


@pytest.mark.parametrize("arguments", [[], ["list"]])
def test_the_list_says_what_is_in_place(capsys, arguments):
    write_files(paths.models() / "packed", PACKED)
    assert main(["models", *arguments]) == 0
    assert capsys.readouterr().out.splitlines() == [
        f"Models are kept in {paths.models()}.",
        "packed: in place. Packed, 1 MB, MIT. It is small.",
        "plain: missing. Plain, 1 MB, MIT. It is small.",
    ]


def test_a_bare_fetch_gets_the_defaults_in_plain_lines_on_stderr(capsys, prepared):
    assert main(["models", "fetch"]) == 0
    assert capsys.readouterr() == ("", f"{SIZE}\nFetching Plain, 1 MB.\nPlain is in place.\n")
    assert prepared == ["plain"]


@pytest.mark.parametrize(
    ("settings", "fetched"),
    [("", True), ("second_opinion = false", False), ('engine = "vosk"', False)],
)
def test_the_second_opinion_comes_last_and_only_if_used(capsys, home, prepared, settings, fetched):
    catalogue = paths.shipped("models")
    for name in (models.SECOND_OPINION, "zither"):
        (catalogue / f"{name}.toml").write_text((catalogue / "plain.toml").read_text())
    write_files(home, {"settings.toml": settings.encode()})
    assert main(["models", "fetch"]) == 0
    assert prepared == ["plain", "zither", *[models.SECOND_OPINION] * fetched]
    assert ("second_opinion=off" in capsys.readouterr().err.split("Fetching")[0]) == fetched


def test_one_failure_does_not_stop_the_rest(capsys, server, prepared):
    del server.files["packed.zip"]
    assert main(["models", "fetch", "packed", "plain"]) == 2
    assert "Cannot fetch Packed" in capsys.readouterr().err
    assert prepared == ["plain"]


def test_with_no_network_only_the_first_model_is_tried(capsys, server):
    server.stop()
    assert main(["models", "fetch", "packed", "plain"]) == 2
    said = capsys.readouterr().err
    assert ("Fetching Packed" in said, "Fetching Plain" in said) == (True, False)
    assert "Cannot fetch Plain, because there is no connection: try wordhost models fetch" in said


def test_with_no_network_a_model_in_place_is_still_prepared(server, prepared):
    models.fetch("plain")
    server.stop()
    assert main(["models", "fetch", "packed", "plain"]) == 2
    assert prepared == ["plain"]


def test_a_mistyped_name_is_refused_before_any_download(capsys, server):
    assert main(["models", "fetch", "plain", "plane"]) == 2
    assert "no model called plane" in capsys.readouterr().err
    assert server.requests == []


@pytest.mark.parametrize("name", [[], ["packed"]])
def test_a_folder_is_added_with_or_without_a_name(tmp_path, prepared, name):
    assert main(["models", "add", *name, str(write_files(tmp_path / "mine", PACKED))]) == 0
    assert prepared == ["packed"]


@pytest.mark.parametrize(("seconds", "lines"), [(1, 1), (21, 5), (3600, 10)])
def test_a_longer_download_says_more_but_never_much(capsys, seconds, lines):
    clock = (seconds * step / 1000 for step in range(1001))
    progress = ProgressLines(models.catalogue()["plain"], lambda: next(clock))
    for step in range(1001):
        progress(step, 1000)
    assert len(capsys.readouterr().err.splitlines()) == lines
