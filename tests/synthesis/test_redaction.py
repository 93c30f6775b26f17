import pytest

from host.synthesis.redaction import Redactor


@pytest.mark.parametrize(
    ("message", "logged"),
    [
        ("cannot read 'RHUBARB'", "cannot read '*'"),
        ("no phoneme in \u0279u\u02d0b\u0251b here", "no phoneme in * here"),
        ("bad text b'caf\\xc3\\xa9'", "bad text *"),
        ('  File "engines.py", line 3, in save', '  File "engines.py", line 3, in save'),
    ],
)
def test_what_an_engine_was_asked_to_say_is_masked(message, logged):
    redactor = Redactor()
    redactor.add("Rhubarb, 3. Caf\u00e9.")
    assert redactor.redact(message) == logged
