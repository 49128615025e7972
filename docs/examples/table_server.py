"""A networked table for three: ``python table_server.py game.json [PORT]``.

A client first sends its seat's token. It then gets ``{"view": ...}`` after each action, and plays
with ``{"step": <its view's step>, "move": ...}``. A bad message gets ``{"error": ...}``.
"""

import asyncio
import json
import secrets
import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed

import poker10_ref as p10
from poker10_ref import record, wire


class Table:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.game = record.load(path) if path.exists() else record.Record(p10.Settings())
        *_, self.state = record.replay(self.game)
        self.tokens = load_tokens(Path(f"{path}.tokens"), self.game.settings.players)
        self.seats: dict[ServerConnection, int] = {}
        self.deal()

    def commit(self, action: p10.Action, state: p10.State) -> None:
        """Save first: no client may see an action that a restart would forget."""
        game = replace(self.game, actions=(*self.game.actions, action))
        record.save(game, self.path)
        self.game, self.state = game, state
        for client in self.seats:
            self.show(client)

    def show(self, client: ServerConnection) -> None:
        seen = p10.view(self.state, self.seats[client])
        broadcast([client], json.dumps({"view": wire.encode(seen)}))  # Waits for no slow client.

    def deal(self) -> None:
        if self.state.phase is p10.Phase.DEAL:
            deal = p10.random_deal(self.state)
            self.commit(deal, p10.apply(self.state, deal))

    def play(self, seat: int, message: str | bytes) -> None:
        match json.loads(message):
            case {"step": int(step), "move": data} if not isinstance(step, bool):
                if step != self.state.step:
                    raise ValueError(f"stale move: the game is at step {self.state.step}")
                move = wire.decode_action(data)
                self.commit(move, p10.apply_move(self.state, seat, move))
            case _:
                raise ValueError('expected {"step": <integer>, "move": <action>}')

    async def welcome(self, client: ServerConnection) -> None:
        with suppress(ConnectionClosed, TimeoutError):
            token = await asyncio.wait_for(client.recv(decode=False), timeout=30)
            for seat, known in enumerate(self.tokens):
                if secrets.compare_digest(token, known.encode()):
                    return await self.seat(client, seat)
            await client.close(1008, "unknown token")

    async def seat(self, client: ServerConnection, seat: int) -> None:
        self.seats[client] = seat
        try:
            self.show(client)
            async for message in client:
                try:
                    self.deal()  # In case the last deal could not be saved.
                    self.play(seat, message)
                    self.deal()
                except (ValueError, RecursionError) as error:  # A Poker10Error is a ValueError.
                    await client.send(json.dumps({"error": str(error)}))
                except OSError as error:
                    await client.send(json.dumps({"error": f"cannot save: {error.strerror}"}))
        finally:
            del self.seats[client]


def load_tokens(path: Path, players: int) -> list[str]:
    """The tokens outlive the server, so that players can come back after a restart."""
    path.touch(mode=0o600)
    if len(path.read_text().split()) != players:
        path.write_text("".join(f"{secrets.token_urlsafe()}\n" for _ in range(players)))
    return path.read_text().split()


async def main(path: str = "game.json", port: str = "8765") -> None:
    table = Table(Path(path))
    async with serve(table.welcome, "127.0.0.1", int(port), max_size=4096) as server:
        print(f"ws://127.0.0.1:{next(iter(server.sockets)).getsockname()[1]}")
        for seat, token in enumerate(table.tokens):
            print(f"Seat {seat}: {token}", flush=True)
        await server.serve_forever()


if __name__ == "__main__":
    try:
        asyncio.run(main(*sys.argv[1:3]))
    except (ValueError, OSError) as error:
        sys.exit(f"table_server: {error}")
    except KeyboardInterrupt:
        pass
