"""The yardstick: the salon's stack with nothing in it. One client's message becomes a short one to each of four."""

import argparse
import json
from collections import defaultdict

import uvicorn
from fastapi import FastAPI, WebSocket

SEATS = 4

app = FastAPI()
rooms = defaultdict[str, dict[int, WebSocket]](dict)


@app.get("/healthz")
async def health() -> None:
    pass


def frame(seat: int, version: int) -> str:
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
    port = parser.parse_args().port
    uvicorn.run(app, port=port, ws="websockets-sansio", ws_per_message_deflate=False, log_level="warning")
