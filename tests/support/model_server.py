"""A catalogue of two small models, and a local server for them that can misbehave."""

import hashlib
import io
import random
import shutil
import threading
import types
import zipfile
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import tomlkit

from host.models.folders import RESERVE
from host.system import paths

WEIGHTS = random.Random(1).randbytes(600_000)
PLAIN = {"weights.bin": WEIGHTS, "extra/config.json": b'{"layers": 2}'}
PREPARED = 2_000_000
PACKED = {"am/final.mdl": b"acoustics", "conf/mfcc.conf": b"features"}


def zipped(files, top="packed-0.1/"):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            archive.writestr(top + name, data)
    return buffer.getvalue()


def write_files(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def read_files(folder):
    found = (path for path in folder.rglob("*") if path.is_file() and path.name != "SHA256SUMS")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def leave_room(monkeypatch, size):
    """The disk has so many bytes free beyond the reserve."""
    usage = types.SimpleNamespace(free=RESERVE + size)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)


def stored():
    """Every file in the model folder but the locks."""
    return {name for name in read_files(paths.models()) if not name.endswith(".lock")}


class ModelServer(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files = PLAIN | {"packed.zip": zipped(PACKED)}
        self.requests = []
        """Each one's file and first byte."""
        self.hang_up_after = None
        self.honours_ranges = True
        self.busy_for = 0
        """So many requests are answered with 429."""

    def stop(self):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        name = self.path.removeprefix("/org/repo/")
        start = int(self.headers.get("Range", "bytes=0-")[6:-1]) * self.server.honours_ranges
        self.server.requests.append((name, start))
        if len(self.server.requests) <= self.server.busy_for:
            return self.send_error(429)
        if name not in self.server.files:
            return self.send_error(404)
        body = self.server.files[name][start:]
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(len(body)))
        if start:
            size = start + len(body)
            self.send_header("Content-Range", f"bytes {start}-{size - 1}/{size}")
        self.end_headers()
        return self.wfile.write(body[: self.server.hang_up_after])

    def log_message(self, *_):
        pass


@contextmanager
def small_catalogue(tmp_path, monkeypatch):
    """`plain` is two files on the hub, which the server mirrors; `packed` is a zip file."""
    server = ModelServer()
    threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()

    def listed(name, site):
        data = server.files[name]
        digest = hashlib.sha256(data).hexdigest()
        return {"path": name, "url": f"{site}/org/repo/{name}", "size": len(data), "sha256": digest}

    entries = {
        "plain": [listed(name, "https://huggingface.co") for name in PLAIN],
        "packed": [listed("packed.zip", server.url) | {"unzip": True, "holds": list(PACKED)}],
    }
    for name, files in entries.items():
        about = {"title": name.title(), "purpose": "is small", "licence": "MIT", "credit": "Us"}
        about["prepared_size"] = PREPARED
        text = tomlkit.dumps(about | {"default": name == "plain", "files": files})
        write_files(tmp_path / "catalogue", {f"{name}.toml": text.encode()})
    own, shipped = {"models": tmp_path / "catalogue"}, paths.shipped
    monkeypatch.setattr(paths, "shipped", lambda name: own.get(name) or shipped(name))
    monkeypatch.setenv("WORDHOST_MODELS", str(tmp_path / "models"))
    monkeypatch.setenv("HF_ENDPOINT", f"{server.url}/")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    # The client counts in tens of megabytes, and waits for seconds between tries.
    monkeypatch.setattr("huggingface_hub.constants.DOWNLOAD_CHUNK_SIZE", 50_000)
    hasty = types.SimpleNamespace(sleep=lambda _: None)
    monkeypatch.setattr("huggingface_hub.file_download.time", hasty)
    try:
        yield server
    finally:
        server.stop()
