"""Fetching one file, carrying on from wherever an earlier try stopped."""

import http.client
import os
import ssl
import urllib.error
import urllib.request
from collections.abc import Callable, Iterator
from http import HTTPStatus
from pathlib import Path

import certifi

from host.models.catalogue import ModelFile

_CHUNK = 256 * 1024
_TIMEOUT = 15.0


class DownloadError(Exception):
    """The message is the cause, as a clause."""


def download(file: ModelFile, part: Path, progress: Callable[[int], None]) -> None:
    """Leave the whole, verified file at `part`. After a failure, what arrived stays there."""
    resumed = _size(part) > 0
    if not file.matches(part):
        _complete(file, part, progress)
    if file.matches(part):
        return
    part.unlink(missing_ok=True)
    if not resumed:
        raise DownloadError(f"the copy of {file.path} that arrived is not the one in the catalogue")
    # The fault may lie in what an earlier run left behind.
    download(file, part, progress)


def _complete(file: ModelFile, part: Path, progress: Callable[[int], None]) -> None:
    """Try again for as long as each try gets further than the last."""
    while True:
        before = _size(part)
        try:
            return _transfer(file, part, progress)
        except DownloadError:
            if _size(part) <= before:
                raise


def _transfer(file: ModelFile, part: Path, progress: Callable[[int], None]) -> None:
    have = _size(part)
    with _open_either(file, have) as response:
        if response.status != HTTPStatus.PARTIAL_CONTENT:
            have = 0
        with part.open("ab" if have else "wb") as target:
            for chunk in _chunks(response):
                have += target.write(chunk)
                progress(min(have, file.size))
                # A catalogue's size may be rounded, but an endless reply must not fill the disk.
                if have > 2 * file.size:
                    return


def _open_either(file: ModelFile, start: int) -> http.client.HTTPResponse:
    try:
        return _open(file.address, start)
    except DownloadError as error:
        refused = isinstance(error.__cause__, urllib.error.HTTPError)
        if not refused or file.address_on_main == file.address:
            raise
        return _open(file.address_on_main, start)


def _open(address: str, start: int) -> http.client.HTTPResponse:
    headers = {"User-Agent": "wordhost"} | ({"Range": f"bytes={start}-"} if start else {})
    # Python from python.org on macOS trusts no certificate of its own accord.
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    try:
        request = urllib.request.Request(address, headers=headers)
        response: http.client.HTTPResponse = urllib.request.urlopen(
            request, timeout=_timeout(), context=context
        )
    except urllib.error.HTTPError as error:
        error.close()
        if start and error.code == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
            return _open(address, 0)
        raise DownloadError(f"the server answered with error {error.code}") from error
    except (OSError, ValueError, http.client.HTTPException) as error:
        if isinstance(getattr(error, "reason", None), ssl.SSLCertVerificationError):
            raise DownloadError("the server's certificate is not trusted") from error
        raise DownloadError("the server cannot be reached") from error
    return response


def _chunks(response: http.client.HTTPResponse) -> Iterator[bytes]:
    """Keeps the network's errors apart from the disk's, which are OSErrors too."""
    try:
        while chunk := response.read1(_CHUNK):
            yield chunk
    except (OSError, http.client.HTTPException) as error:
        raise DownloadError("the connection broke") from error
    if response.length:
        raise DownloadError("the connection broke")


def _timeout() -> float:
    """The hub's own clients read this variable, so a slow mirror needs saying only once."""
    seconds = os.environ.get("HF_HUB_DOWNLOAD_TIMEOUT", "")
    return float(seconds) if seconds.isdecimal() and int(seconds) else _TIMEOUT


def _size(part: Path) -> int:
    return part.stat().st_size if part.exists() else 0
