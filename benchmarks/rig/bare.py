"""The yardstick: the salon's stack with nothing in it. One client's message becomes one to each of four.

Those are a few words, or with `--views` a fixed snapshot of a trick game, encoded for each as any server would.
"""

import argparse
import json
from collections import defaultdict

import uvicorn
from fastapi import FastAPI, WebSocket

SEATS = 4
TRICKS = [{"leader": 1, "cards": ["7H", "KH", "2H", "AH"], "winner": 0}] * 6
VIEW = {"legal": ["play 7S", "play QS"], "hand": ["7S", "QS", "3D", "8D", "JD", "4C", "KC"], "tricks": TRICKS}
SNAPSHOT = {"over": False, "view": VIEW | dict.fromkeys(("hand_sizes", "taken", "bids", "scores"), (3, 2, 4, 1))}

app = FastAPI()
rooms = defaultdict[str, dict[int, WebSocket]](dict)


@app.get("/healthz")
async def health() -> None:
    pass


def frame(seat: int, version: int) -> str:
    if asked.views:
        return json.dumps({"version": version, "ticket": str(version) if version % SEATS == seat else None, **SNAPSHOT})
    ticket = f'"{version}"' if version % SEATS == seat else "null"
    return f'{{"version":{version},"ticket":{ticket},"over":false,"view":{{"legal":["go"]}}}}'


@app.websocket("/{room}/{seat}")
async def live(socket: WebSocket, room: str, seat: int) -> None:
    await socket.accept()
    rooms[room][seat] = socket
    await socket.send_text(frame(seat, 0))
    async for text in socket.iter_text():
        version = int(json.loads(text)["ticket"]) + 1
        for other, theirs in rooms[room].items():
            await theirs.send_text(frame(other, version))


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--port", type=int)
    parser.add_argument("--views", action="store_true")
    asked = parser.parse_args()
    uvicorn.run(app, port=asked.port, ws="websockets-sansio", ws_per_message_deflate=False, log_level="warning")
