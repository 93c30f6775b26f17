"""Fetching one file. The hub's client waits out a busy server and resumes a broken connection."""

import io
import logging
from collections.abc import Callable
from pathlib import Path
from typing import Any

import httpx2
from huggingface_hub.errors import OfflineModeIsEnabled
from huggingface_hub.file_download import http_get
from huggingface_hub.utils.tqdm import disable_progress_bars

from host.models.catalogue import ModelFile

_BAD_SETTING = (OfflineModeIsEnabled, httpx2.InvalidURL, ValueError, ImportError)
"""The last two come from a proxy of a kind that the client does not know."""


class DownloadError(Exception):
    """The message is the cause, as a clause."""


class UnreachableError(DownloadError):
    """No connection was made, in all the client's tries."""


class _Arrival(io.BufferedWriter):
    """Reports progress, and takes no more than the size that room was found for."""

    def __init__(self, target: Path, size: int, progress: Callable[[int], None]) -> None:
        super().__init__(io.FileIO(target, "w"))
        self._size, self._progress, self._received = size, progress, 0

    def write(self, chunk: Any) -> int:
        self._received += len(chunk)
        if self.tell() + len(chunk) > self._size:
            raise DownloadError("the server sent more than the catalogue lists")
        # A server that cannot resume starts again at each break, and might do so for ever.
        if self._received > 3 * self._size:
            raise DownloadError("the connection kept breaking")
        self._progress(self.tell() + len(chunk))
        return super().write(chunk)


def download(file: ModelFile, target: Path, progress: Callable[[int], None]) -> None:
    """Leave the whole, verified file at `target`. It need not come from the hub."""
    # A screen reader would read out every redraw of a bar, and a warning for every try.
    disable_progress_bars()
    logging.getLogger(http_get.__module__).setLevel(logging.ERROR)
    for address in file.addresses:
        try:
            with _Arrival(target, file.size, progress) as arrival:
                http_get(address, arrival)
            break
        except _BAD_SETTING as error:
            raise DownloadError(f"a network setting prevents it ({error})") from error
        except (httpx2.ConnectError, httpx2.ConnectTimeout) as error:
            raise UnreachableError(f"the connection failed ({error})") from error
        except httpx2.HTTPError as error:
            if (response := getattr(error, "response", None)) is None:
                raise DownloadError(f"the connection failed ({error})") from error
            if address == file.addresses[-1]:
                refusal = f"the server answered with error {response.status_code}"
                raise DownloadError(refusal) from error
    if not file.matches(target):
        raise DownloadError(f"the copy of {file.path} that arrived is not the one in the catalogue")
