"""`python -m training`, as far as it goes without PyTorch or recordings."""

import sys
from pathlib import Path

import pytest

from training.__main__ import COMMANDS, main

ROOT = Path(__file__).parents[2]


def test_every_fitted_or_built_file_that_ships_has_a_command():
    kinds = ("*.npz", "*.xz", "weights*.json", "thresholds.toml")
    shipped = {path for kind in kinds for path in (ROOT / "host").rglob(kind)}
    written = {command.WRITES for command in COMMANDS.values()}
    assert shipped <= written
    assert [path for path in written if not path.exists()] == []


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_has_help_and_a_row_in_the_manual(name, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([name, "--help"])
    assert "--out" in capsys.readouterr().out
    manual = (ROOT / "docs" / "training.md").read_text(encoding="utf-8")
    assert f"| `{name}`" in manual or f"| `{name} " in manual


def test_a_missing_input_is_named_and_nothing_is_written(tmp_path, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["voices", str(tmp_path / "nowhere.tsv"), "--out", str(tmp_path / "out.npz")])
    assert "nowhere.tsv" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_a_missing_library_is_named_before_any_work(monkeypatch, tmp_path, capsys):
    monkeypatch.setitem(sys.modules, "torch", None)
    with pytest.raises(SystemExit, match="2"):
        main(["classifier", "--out", str(tmp_path / "out.npz")])
    assert "torch" in capsys.readouterr().err
