"""A run's settings and finished episodes. Results are opaque text here; the study gives them meaning."""

import hashlib
import json
import zlib
from collections.abc import Mapping
from functools import lru_cache

from encevra.documents.sources import Source
from encevra.errors import InputError
from encevra.evidence.transcript import Transcript
from encevra.frozen import digest
from encevra.store.database import Store

# Results and transcripts are apart, so that a report reads only the small rows.
_TABLES = """
CREATE TABLE IF NOT EXISTS settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS episodes (episode TEXT PRIMARY KEY, result TEXT NOT NULL, final INTEGER NOT NULL);
CREATE TABLE IF NOT EXISTS transcripts (episode TEXT PRIMARY KEY, body BLOB NOT NULL, seal TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS sources (digest TEXT PRIMARY KEY, body TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS audits (episode TEXT PRIMARY KEY, findings TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS away (episode TEXT PRIMARY KEY, tokens INTEGER NOT NULL);
"""


class Episodes:
    def __init__(self, store: Store) -> None:
        self._store = store
        store.ensure(_TABLES)
        self._source = lru_cache(maxsize=256)(self._read_source)

    def setting(self, name: str) -> str | None:
        return self._one("SELECT value FROM settings WHERE name = ?", name)

    def configure(self, settings: Mapping[str, str]) -> None:
        with self._store.transaction():
            self._store.executemany("REPLACE INTO settings VALUES (?, ?)", settings.items())

    def save(self, episode: str, result: str, transcript: Transcript | None, final: bool) -> None:
        """All or nothing. An episode that is not `final` is run again by a resume, and replaced."""
        execute = self._store.execute
        with self._store.transaction():
            execute("REPLACE INTO episodes VALUES (?, ?, ?)", (episode, result, final))
            execute("DELETE FROM audits WHERE episode = ?", (episode,))
            if transcript is None:
                execute("DELETE FROM transcripts WHERE episode = ?", (episode,))
                return
            sources = [_pack(source) for source in transcript.dossier.sources]
            self._store.executemany("INSERT OR IGNORE INTO sources VALUES (?, ?)", sources)
            text = transcript.model_dump_json(exclude={"dossier": {"sources"}})
            body = zlib.compress(f"{' '.join(key for key, _ in sources)}\n{text}".encode(), 1)
            execute("REPLACE INTO transcripts VALUES (?, ?, ?)", (episode, body, _seal(body)))

    def is_final(self, episode: str) -> bool:
        return bool(self._one("SELECT final FROM episodes WHERE episode = ?", episode))

    def count(self, final: bool) -> int:
        return int(self._store.execute("SELECT count(*) FROM episodes WHERE final = ?", (final,)).fetchone()[0])

    def result(self, episode: str) -> str | None:
        return self._one("SELECT result FROM episodes WHERE episode = ?", episode)

    def transcript(self, episode: str) -> Transcript | None:
        row = self._store.execute("SELECT body, seal FROM transcripts WHERE episode = ?", (episode,)).fetchone()
        if row is None:
            return None
        if _seal(row[0]) != row[1]:
            raise InputError(f"the transcript of episode {episode} was altered after it was stored")
        keys, text = zlib.decompress(row[0]).decode().split("\n", 1)
        data = json.loads(text)
        data["dossier"]["sources"] = [self._source(key) for key in keys.split()]
        return Transcript.model_validate(data)

    def save_audits(self, findings: Mapping[str, str]) -> None:
        with self._store.transaction():
            self._store.executemany("REPLACE INTO audits VALUES (?, ?)", findings.items())

    def audit(self, episode: str) -> str | None:
        return self._one("SELECT findings FROM audits WHERE episode = ?", episode)

    def send_away(self, episode: str, tokens: int) -> None:
        """Note an episode that another machine is about to run, in case nothing more is heard of it."""
        self._store.execute("REPLACE INTO away VALUES (?, ?)", (episode, tokens))

    def take_back(self, episode: str) -> None:
        self._store.execute("DELETE FROM away WHERE episode = ?", (episode,))

    def away(self) -> dict[str, int]:
        return dict(self._store.execute("SELECT * FROM away"))

    def _read_source(self, key: str) -> Source:
        body = self._one("SELECT body FROM sources WHERE digest = ?", key)
        if body is None or digest(body) != key:
            raise InputError(f"the source {key[:12]} was altered or removed after it was stored")
        return Source.model_validate_json(body)

    def _one(self, query: str, key: str) -> str | None:
        row = self._store.execute(query, (key,)).fetchone()
        return row[0] if row else None


@lru_cache(maxsize=256)
def _pack(source: Source) -> tuple[str, str]:
    body = source.model_dump_json()
    return digest(body), body


def _seal(body: bytes) -> str:
    return hashlib.sha256(body).hexdigest()
