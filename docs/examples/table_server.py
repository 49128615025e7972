"""A web table for Poker10: run it, and open the address that it prints."""

import argparse
import asyncio
import secrets
import socket
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Annotated, Any

import uvicorn
from fastapi import Body, FastAPI, HTTPException, WebSocket, WebSocketDisconnect
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles

from poker10_ref import Game, Move, Poker10Error, Settings, bots, record, wire
from poker10_ref.text import LANGUAGES, Words

TABLES = {
    "games (id PRIMARY KEY, step, record)",
    "people (secret PRIMARY KEY, id, seat, UNIQUE (id, seat))",
}
FIND = "SELECT id, seat, record FROM people JOIN games USING (id) WHERE secret = ? AND step > ?"
Name = Annotated[str, Body(max_length=40)]
app = FastAPI(title="Poker10", docs_url=None, redoc_url=None)


def prepare(file: Path) -> sqlite3.Connection:
    """Open this server's database, or make a new one. Any other file is refused and left alone."""
    with suppress(FileExistsError):
        file.touch(mode=0o600, exist_ok=False)
    if not file.is_file():
        raise OSError("it is not a regular file")
    with closing(sqlite3.connect(file)) as db:
        found = {sql for (sql,) in db.execute("SELECT sql FROM sqlite_master")}
    if found and not found >= {f"CREATE TABLE {table}" for table in TABLES}:
        raise OSError("it is another program's database: give a new name")
    for end in ("", "-wal", "-shm"):  # They hold every card and secret.
        with suppress(FileNotFoundError):
            Path(f"{file}{end}").chmod(0o600)
    db = sqlite3.connect(file)
    db.execute("PRAGMA journal_mode = WAL")  # A reader then never holds up a move.
    create = "".join(f"CREATE TABLE IF NOT EXISTS {table};" for table in TABLES)
    db.executescript(f"BEGIN IMMEDIATE; {create} COMMIT")
    return db


@contextmanager
def transaction(kind: str = "IMMEDIATE") -> Iterator[sqlite3.Connection]:
    """Games live in the database alone, so several processes may serve one file."""
    with closing(sqlite3.connect(app.state.file, timeout=30)) as db, db:
        db.executescript(f"PRAGMA synchronous = FULL; PRAGMA wal_autocheckpoint = 1; BEGIN {kind}")
        yield db


def go_on(db: sqlite3.Connection, id: str, game: Game) -> None:
    """Deal and let the bots play until it is a person's turn, then save."""
    people = {seat for (seat,) in db.execute("SELECT seat FROM people WHERE id = ?", [id])}
    while game.state.winners is None and (seat := game.state.to_act) not in people:
        if seat is None:
            game.deal()
        else:
            game.play(seat, bots.expert(game.view(seat)))
    saved = record.dumps(game.record)
    db.execute("REPLACE INTO games VALUES (?, ?, ?)", [id, game.state.step, saved])


@app.post("/games")
def new_game(settings: Settings, names: list[Name], people: set[int]) -> dict[int, str]:
    """Gives each person's secret, by seat. Bots take the other seats."""
    if len(names) != settings.players or not people or not people <= set(range(len(names))):
        raise HTTPException(422, "expected a name for each seat, and a person in one at least")
    id, links = secrets.token_hex(), {seat: secrets.token_urlsafe(16) for seat in people}
    with transaction() as db:
        db.executemany("INSERT INTO people VALUES (?, ?, ?)", [(links[s], id, s) for s in people])
        go_on(db, id, Game(settings, names))
    return links


@app.post("/moves", status_code=204)
def play(secret: Name, step: Annotated[int, Body(strict=True)], move: Move, lang: str = "") -> None:
    """Answers once the move is on disk, or else with a refusal in the player's language."""
    with transaction() as db:
        if not (found := db.execute(FIND, [secret, 0]).fetchone()):
            raise HTTPException(404)
        id, seat, saved = found
        game = Game.from_record(record.loads(saved))
        try:
            game.play(seat, move, step)
        except Poker10Error as error:
            words = Words(lang if lang in LANGUAGES else "en", game.record.names)
            raise HTTPException(409, words.refusal(error)) from None
        go_on(db, id, game)


def news(secret: str, since: int) -> dict[str, Any] | None:
    """What a person has not been sent yet: their own views, and never anything else."""
    with transaction("DEFERRED") as db:
        found = db.execute(FIND, [secret, since]).fetchone()
    if not found:
        return None
    saved = record.loads(found[2])
    views = Game.from_record(saved).history(found[1], since)
    return {"names": saved.names, "views": [wire.encode(view) for view in views]}


@app.websocket("/views")
async def follow(client: WebSocket) -> None:
    """The client sends its secret. It gets the game so far, then each view as it comes.

    Any later message asks whether the server is still there, and gets a frame with no views.
    """
    await client.accept()
    with suppress(WebSocketDisconnect):
        secret, since = (await client.receive()).get("text"), 0
        heard = asyncio.create_task(client.receive())
        while True:
            if frame := await asyncio.to_thread(news, str(secret), since):
                await client.send_json(frame)
                names, since = frame["names"], frame["views"][-1]["step"]
            elif not since:
                return await client.close(4404, "unknown secret")
            await asyncio.wait([heard], timeout=0.1)
            if heard.done():
                if heard.result()["type"] == "websocket.disconnect":
                    return
                await client.send_json({"names": names, "views": []})
                heard = asyncio.create_task(client.receive())


@app.get("/catalogues")
def catalogues() -> dict[str, Any]:
    return {language: Words(language).catalogue for language in LANGUAGES}


@app.exception_handler(RequestValidationError)
def malformed(_: object, error: RequestValidationError) -> JSONResponse:
    """FastAPI's own answer repeats the input, and fails on what it cannot write back."""
    return JSONResponse({"detail": [f"{one['loc']}: {one['msg']}" for one in error.errors()]}, 422)


for url, folder in ("/web", "web"), ("/poker10", "ports/javascript"), ("/", "docs/examples/table"):
    app.mount(url, StaticFiles(directory=Path(__file__).resolve().parents[2] / folder, html=True))

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default="tables.db", help="the database")
    parser.add_argument("port", nargs="?", type=int, default=8765, help="0 takes any free one")
    parser.add_argument("--host", default="127.0.0.1", help="by default, this machine alone")
    given = parser.parse_args()
    try:
        listener = socket.create_server((given.host, given.port))
        app.state.file = given.file.resolve()
        held = prepare(app.state.file)  # While it is open, SQLite keeps its side files.
    except (OSError, OverflowError, sqlite3.Error) as error:
        parser.exit(1, f"cannot serve {given.file} on port {given.port}: {error}\n")
    print(f"http://{given.host}:{listener.getsockname()[1]}/", flush=True)
    with closing(held), suppress(KeyboardInterrupt):
        uvicorn.Server(uvicorn.Config(app, log_level="warning", ws_max_size=999)).run([listener])
