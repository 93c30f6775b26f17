import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees or touches the saves and settings of whoever runs it."""
    folder = tmp_path / "home"
    monkeypatch.setenv("WORDHOST_HOME", str(folder))
    return folder
