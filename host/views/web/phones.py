"""How a phone gets in, how often it may try, and which seat it has."""

import hashlib
import hmac
import logging
import secrets
import time
import unicodedata
from collections import deque
from collections.abc import Callable
from pathlib import Path

import msgspec

from host.errors import HostError
from host.system.files import NewerFormatError, read_json, write_json

_CODE_DIGITS = 6
FILE_NAME = "phones.json"
KEPT_SECONDS = 30 * 24 * 3600

_VERSION = 1
_MOST_SEATS = 64
_MOST_BYTES = 64_000
_log = logging.getLogger(__name__)


class RateLimit:
    """At most `each` times for one party, and `total` for all, in any span of `seconds`."""

    def __init__(
        self, each: int, total: int, seconds: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._each, self._total, self._seconds, self._clock = each, total, seconds, clock
        self._spent: deque[tuple[float, str]] = deque()

    def permits(self, party: str) -> bool:
        while self._spent and self._spent[0][0] <= self._clock() - self._seconds:
            self._spent.popleft()
        own = sum(who == party for _, who in self._spent)
        return own < self._each and len(self._spent) < self._total

    def spend(self, party: str) -> None:
        self._spent.append((self._clock(), party))


class Pairing:
    """What a phone must show to get in: a code that is spoken, or a key that is scanned."""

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


class _Holder(msgspec.Struct):
    phone: str
    """A hash of its ticket, so that reading the file lets nobody in."""
    since: float


class _PhonesFile(msgspec.Struct):
    version: int = _VERSION
    seats: dict[str, _Holder] = {}


class PhoneSeats:
    """Kept on the disk, so that they outlast the host.

    A file that cannot be used costs no more than joining again, so play goes on without it.
    """

    def __init__(self, file: Path | None = None, now: Callable[[], float] = time.time) -> None:
        self._file, self._now = file, now
        self._holders: dict[str, _Holder] = {}
        self._ousted: dict[str, str] = {}
        if file:
            self._read(file)

    def name_of(self, ticket: str | None) -> str | None:
        phone = _hashed(ticket or "")
        return next((name for name, one in self._holders.items() if one.phone == phone), None)

    def is_held(self, name: str) -> bool:
        return name in self._holders

    def sit(self, ticket: str, name: str | None) -> None:
        phone = _hashed(ticket)
        self._holders = {seat: one for seat, one in self._holders.items() if one.phone != phone}
        if name:
            if holder := self._holders.pop(name, None):
                self._ousted[holder.phone] = name
            self._holders[name] = _Holder(phone, self._now())
        self._write()

    def rename(self, old: str, new: str) -> None:
        if old in self._holders:
            self._holders[new] = self._holders.pop(old)
            self._write()

    def take_loss(self, ticket: str | None) -> str | None:
        """Once, the seat that another phone has taken from this one."""
        return self._ousted.pop(_hashed(ticket or ""), None)

    def _read(self, file: Path) -> None:
        try:
            seats = read_json(file, _MOST_BYTES, _VERSION, _PhonesFile, "").seats
        except HostError as error:
            _log.warning("The phones' seats could not be read")
            self._file = None if isinstance(error, NewerFormatError) else file
            return
        oldest = self._now() - KEPT_SECONDS
        self._holders = {name: one for name, one in seats.items() if one.since > oldest}

    def _write(self) -> None:
        self._holders = dict(list(self._holders.items())[-_MOST_SEATS:])
        try:
            if self._file:
                write_json(self._file, _PhonesFile(seats=self._holders))
        except HostError:
            _log.exception("The phones' seats could not be saved")


def _hashed(ticket: str) -> str:
    return hashlib.sha256(ticket.encode(errors="replace")).hexdigest()
