"""Which phone has each player's seat. It is kept on the disk, so it outlasts the host."""

import hashlib
import logging
import time
from collections.abc import Callable
from pathlib import Path

import msgspec

from host.errors import HostError
from host.system.files import NewerFormatError, read_json, write_json

FILE_NAME = "phones.json"
KEPT_SECONDS = 30 * 24 * 3600

_VERSION = 1
_MOST_SEATS = 64
_MOST_BYTES = 64_000
_log = logging.getLogger(__name__)


class _Holder(msgspec.Struct):
    phone: str
    """A hash of its ticket, so that reading the file lets nobody in."""
    since: float


class _PhonesFile(msgspec.Struct):
    version: int = _VERSION
    seats: dict[str, _Holder] = {}


class PhoneSeats:
    """A file that cannot be used costs no more than joining again, so play goes on without it."""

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
