"""The SQLite file that keeps the tables, together with the posts that are still to be sent."""

import fcntl
import sqlite3
from contextlib import closing
from pathlib import Path

from msgspec import json

from divemaster_discord.messages import Message
from divemaster_discord.service import Json
from divemaster_discord.table import GM, Move, Table

# This is kept as SQLite's `user_version`. Format 1 left that at 0.
FORMAT = 2
SCHEMA = """
    CREATE TABLE IF NOT EXISTS tables (channel INTEGER PRIMARY KEY, json BLOB NOT NULL);
    CREATE TABLE IF NOT EXISTS posts (id INTEGER PRIMARY KEY, channel INTEGER NOT NULL, json BLOB NOT NULL);
    CREATE TABLE IF NOT EXISTS latest (channel INTEGER, kind TEXT, message INTEGER, PRIMARY KEY (channel, kind));
    CREATE TABLE IF NOT EXISTS parked (channel INTEGER PRIMARY KEY);
"""


class Store:
    def __init__(self, path: Path) -> None:
        # This lock keeps a second bot out. One on the database itself would keep a backup out too.
        self.lock = Path(f"{path}.lock").open("a")  # noqa: SIM115 (It is held until the process ends.)
        try:
            fcntl.flock(self.lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise OSError("another bot has it open") from None
        # The file holds the live seeds.
        path.touch(0o600)
        self.db = sqlite3.connect(path)
        (found,) = self.db.execute("PRAGMA user_version").fetchone()
        if found > FORMAT:
            raise OSError("a later release of the bot wrote it")
        with self.db:
            # The version is written at every start, so a read-only file fails now and not at the first move.
            self.db.executescript(f"BEGIN; {SCHEMA} PRAGMA user_version = {FORMAT};")
            for channel, stored in self.db.execute("SELECT * FROM tables").fetchall() if found < FORMAT else []:
                self.db.execute("REPLACE INTO tables VALUES (?, ?)", (channel, _from_format_1(json.decode(stored))))

    def channels(self) -> list[int]:
        return [channel for (channel,) in self.db.execute("SELECT channel FROM tables")]

    def last_table(self, channel: int) -> Table | None:
        """A fresh copy, also of a table that is over. Changes to it count only once they are saved."""
        row = self.db.execute("SELECT json FROM tables WHERE channel = ?", (channel,)).fetchone()
        return json.decode(row[0], type=Table) if row else None

    def open_table(self, channel: int) -> Table | None:
        table = self.last_table(channel)
        return None if table is None or table.is_over else table

    def save(self, channel: int, table: Table, posts: list[Message]) -> None:
        """One transaction writes both, so no kill can leave a move without its post, or a post without its move."""
        with self.db:
            self.db.execute("REPLACE INTO tables VALUES (?, ?)", (channel, json.encode(table)))
            self.db.executemany("INSERT INTO posts VALUES (NULL, ?, ?)", [(channel, json.encode(p)) for p in posts])

    def next_post(self, channel: int) -> tuple[int, Message] | None:
        row = self.db.execute("SELECT id, json FROM posts WHERE channel = ? ORDER BY id", (channel,)).fetchone()
        return (row[0], json.decode(row[1], type=Message)) if row else None

    def finish_post(self, channel: int, post_id: int | None, kind: str | None, message: int | None) -> None:
        """Take a post off the queue, and note the id that Discord gave it. The channel is then no longer parked."""
        with self.db:
            self.db.execute("DELETE FROM posts WHERE id = ?", (post_id,))
            self.db.execute("DELETE FROM parked WHERE channel = ?", (channel,))
            if kind:
                self.db.execute("REPLACE INTO latest VALUES (?, ?, ?)", (channel, kind, message))

    def latest(self, channel: int, kind: str | None) -> int | None:
        row = self.db.execute("SELECT message FROM latest WHERE channel = ? AND kind = ?", (channel, kind)).fetchone()
        return row[0] if row else None

    def park(self, channel: int) -> None:
        with self.db:
            self.db.execute("REPLACE INTO parked VALUES (?)", (channel,))

    def parked(self) -> set[int]:
        return {channel for (channel,) in self.db.execute("SELECT channel FROM parked")}


def back_up(path: Path, copy: Path) -> None:
    """SQLite copies in one transaction, so a running bot cannot tear the copy. It never overwrites a file."""
    with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)) as db:
        copy.touch(0o600, exist_ok=False)
        db.execute("VACUUM INTO ?", (str(copy),))


def _from_format_1(table: Json) -> bytes:
    """A question of format 1 waited for users, not pieces, and held its dice.

    It is sent with `audit_seed`, so it is refused if another move has since changed what the seed gives.
    """
    pieces = {seat["user"]: seat["piece"] for seat in table["seats"]} | {table["host"]: GM}
    for question in table["questions"]:
        verdict, asker = question.pop("verdict"), question["asker"]
        request = {"actions": [verdict["action"]] if verdict["action"] else verdict["actions"], "own_dice": True}
        question["move"] = Move("replay", request, pieces[asker] or None, seed_field="audit_seed")
        question["waiting"] = [pieces[user] for user in question["waiting"] if user != asker]
    return json.encode(table)
