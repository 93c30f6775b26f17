"""The recognizer, with what it heard kept on disk, so that a long run can resume."""

import hashlib
import pickle
import sqlite3
from pathlib import Path

import platformdirs

import host
from host.audio.sound import Samples
from host.policy import Evidence
from host.recognition import Recognizer
from host.system import paths
from host.understanding.meaning import Context

CACHE = platformdirs.user_cache_path("wordhost-training", False) / "evidence.sqlite"


class CachedRecognizer:
    """Any change to the host, its grammars or which models it has makes it listen afresh."""

    def __init__(self, cache: Path, engine: str | None = None) -> None:
        self._recognizer = recognizer = Recognizer(engine)
        in_place = sorted(path.name for path in paths.models().glob("*"))
        sources = fingerprint(Path(host.__file__).parent, paths.shipped("grammars"))
        self._listener = recognizer.engine, in_place, sources
        cache.parent.mkdir(parents=True, exist_ok=True)
        self._kept = sqlite3.connect(cache, isolation_level=None)
        self._kept.execute("CREATE TABLE IF NOT EXISTS heard (key PRIMARY KEY, evidence)")

    def hear(self, recording: Samples, context: Context) -> Evidence:
        occasion = repr((self._listener, context)).encode()
        key = hashlib.sha256(occasion + recording.tobytes()).digest()
        if row := self._kept.execute("SELECT evidence FROM heard WHERE key = ?", [key]).fetchone():
            evidence: Evidence = pickle.loads(row[0])
        else:
            evidence = self._recognizer.hear(recording, context)
            self._kept.execute("REPLACE INTO heard VALUES (?, ?)", [key, pickle.dumps(evidence)])
        return evidence


def fingerprint(*folders: Path) -> str:
    digest = hashlib.sha256()
    for path in sorted(path for folder in folders for path in folder.rglob("*")):
        if path.is_file() and path.suffix != ".pyc":
            digest.update(path.read_bytes())
    return digest.hexdigest()
