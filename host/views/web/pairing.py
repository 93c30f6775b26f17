"""What a phone must show to get in: a code that is spoken, or a key that is scanned."""

import hmac
import secrets
import unicodedata
from collections.abc import Callable

from host.views.web.rate_limit import RateLimit

_CODE_DIGITS = 6


class Pairing:
    def __init__(self, has_seat: Callable[[str], object] = lambda _: False) -> None:
        """A ticket from an earlier run is good only if it `has_seat`."""
        self._has_seat = has_seat
        self._returned: set[str] = set()
        self.code = f"{secrets.randbelow(10**_CODE_DIGITS):0{_CODE_DIGITS}}"
        self.key = secrets.token_urlsafe(16)
        """Too long to guess, so it still works while someone's guessing has shut the code out."""
        self._signing_key = secrets.token_bytes(32)
        self._wrong_guesses = RateLimit(each=5, total=20, seconds=60)

    def may_guess(self, address: str) -> bool:
        return self._wrong_guesses.permits(address)

    def try_code(self, guess: str, address: str) -> bool:
        # People type a code as it was said to them: in groups, and in their own script's digits.
        digits = "".join(str(unicodedata.decimal(char, "")) for char in guess)
        if _same(digits, self.code):
            return True
        self._wrong_guesses.spend(address)
        return False

    def try_key(self, key: str) -> bool:
        return _same(key, self.key)

    def issue_ticket(self) -> str:
        """Tells one phone from another. It is signed, so there is no list of them to grow."""
        return self._signed(secrets.token_hex(8))

    def honours(self, ticket: str) -> bool:
        if not ticket.isascii():
            return False
        if self._has_seat(ticket):
            self._returned.add(ticket)
        return ticket in self._returned or _same(ticket, self._signed(ticket.partition(".")[0]))

    def _signed(self, serial: str) -> str:
        return f"{serial}.{hmac.digest(self._signing_key, serial.encode(), 'sha256').hex()}"


def _same(given: str, secret: str) -> bool:
    return given.isascii() and hmac.compare_digest(given, secret)
