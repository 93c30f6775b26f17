"""What the log holds, what it must not, and that it never gets in the way."""

import logging
import subprocess
import sys
import threading
from subprocess import PIPE

import pytest

from host import cli
from host.doctor import checks
from host.settings import Settings
from host.system import log
from tests.support.killing import wordhost

logger = logging.getLogger("host.test")
WORD = "rhubarb"


def fail(*_):
    try:
        {}[WORD]
    except KeyError as error:
        raise RuntimeError(WORD) from error


@pytest.fixture
def crashing(monkeypatch):
    monkeypatch.delenv("WORDHOST_DEBUG", raising=False)
    monkeypatch.setattr(cli, "_run", fail)


def test_a_crash_names_the_log_which_has_the_traceback_but_no_message(crashing, home, capsys):
    assert cli.main([]) == 1
    errors, text = capsys.readouterr().err, log.path().read_text()
    assert errors.endswith(f"are in {home / 'wordhost.log'}.\n")
    assert errors.count("\n") == 1
    assert all(part in text for part in ("Versions: Python", "in fail", "KeyError", "RuntimeError"))
    assert WORD not in text


def test_a_crash_says_so_if_the_log_cannot_be_written(crashing, home, capsys):
    home.write_text("a file is in the way")
    assert cli.main([]) == 1
    (sentence,) = capsys.readouterr().err.splitlines()
    assert f"{log.path()} cannot be written" in sentence


def test_the_doctor_names_the_log():
    assert str(log.path()) in " ".join(map(str, checks.check_home(Settings())))


def test_a_game_that_never_begins_leaves_the_home_untouched(home):
    assert cli.main(["resume", "--input", "keys", "--silent", "--json"]) == 2
    assert not home.exists()


def test_play_is_logged_without_a_word_of_it(home):
    flags = ("--players", "Zelda,Ben", "--input", "keys", "--silent", "--json")
    with wordhost(home, "play", "nonchalant", *flags, stdin=PIPE, stdout=PIPE) as process:
        process.communicate(f"cover bravo\nanyone want {WORD}\n")
    text = log.path().read_text()
    assert "Input: keys" in text
    assert not any(word in text for word in ("Zelda", WORD, "bravo"))
    assert "Decided: act, intent cover" in text


def test_a_thread_that_dies_is_logged_and_prints_nothing(capsys):
    with log.recording():
        thread = threading.Thread(target=fail, name="doomed")
        thread.start()
        thread.join()
    assert "CRITICAL doomed" in log.path().read_text()
    assert capsys.readouterr().err == ""


def test_a_childs_standard_error_is_logged():
    with log.recording():
        log.begin_writing()
        with log.child_stderr("child", str.upper) as errors:
            (forwarder,) = [one for one in threading.enumerate() if one.name == "child-stderr"]
            subprocess.run([sys.executable, "-Sc", "raise SystemExit('no card')"], stderr=errors)
        forwarder.join()
    assert "NO CARD" in log.path().read_text()


def record(message, level=logging.CRITICAL):
    return logger.makeRecord(logger.name, level, "", 0, message, (), None)


def test_lines_that_could_not_be_written_go_with_the_next(home, capsys):
    home.write_text("a file is in the way")
    file = log.LogFile(log.path())
    file.write(record("first"))
    home.unlink()
    file.write(record("second"))
    assert all(word in log.path().read_text() for word in ("first", "second"))
    assert capsys.readouterr().err == ""


def test_two_hosts_share_a_log_that_stays_small(home, monkeypatch):
    monkeypatch.setattr(log, "MAX_BYTES", 2000)
    hosts = [log.LogFile(log.path()) for _ in range(2)]
    for number in range(200):
        hosts[number % 2].write(record(f"line {number}"))
    files = [home / "wordhost.log.1", home / "wordhost.log"]
    numbers = [int(row.split()[-1]) for file in files for row in file.read_text().splitlines()]
    assert numbers == list(range(numbers[0], 200))
    assert 2000 < sum(file.stat().st_size for file in home.iterdir()) < 4400


def test_a_disk_that_hangs_holds_up_nobody_and_the_backlog_is_bounded(monkeypatch):
    release, written = threading.Event(), []

    def write(_, one):
        written.append(release.wait(60) and one)

    monkeypatch.setattr(log.LogFile, "write", write)
    with log.recording():
        for _ in range(5000):
            logger.info("line")
        assert not written
        release.set()
    assert 0 < len(written) <= 1001
