"""A simulated chat-completions endpoint on loopback, with the timing of a real one and no intelligence.

    uv run python -m benchmarks.provider [--port 0] [--first-token 0.5] [--tokens-per-second 40]

It prints its URL. A request with a JSON schema gets the schema's most ordinary value, which for an appraisal
means no risk. Any other gets three stock sentences in the prompt's language. A token is four letters or two
Chinese characters, and each is sent as an event of its own.
"""

import argparse
import asyncio
import contextlib
import json
import random
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

_CHINESE = re.compile("[\u4e00-\u9fff]")
_TOKEN = re.compile("[\u4e00-\u9fff]{1,2}|[^\u4e00-\u9fff]{1,4}")
_PARTS = {
    False: (
        ["The week", "All this waiting", "Keeping up", "The late work", "That exchange", "The long silence"],
        [" has worn you down.", " sits heavily today.", " left little room for rest.", " was hard to carry."],
    ),
    True: (
        ["这一周", "一直等消息", "硬撑着跟上", "加班到很晚", "那次谈话", "这么久的沉默"],
        ["真的很消耗人。", "压得你有点喘不过气。", "让你几乎没法休息。", "确实不容易扛。"],
    ),
}


def ordinary(schema: dict[str, Any]) -> Any:
    if "enum" in schema:
        return schema["enum"][0]
    if schema["type"] == "object":
        return {name: ordinary(field) for name, field in schema["properties"].items()}
    return {"array": [], "string": "", "boolean": False}.get(schema["type"], schema.get("minimum", 0))


def answer(request: dict[str, Any]) -> str:
    chinese = len(_CHINESE.findall(request["messages"][0]["content"])) > 20
    chance = random.Random(json.dumps(request["messages"][1:]))
    starts, ends = (chance.sample(part, 3) for part in _PARTS[chinese])
    prose = ("" if chinese else " ").join(start + end for start, end in zip(starts, ends, strict=True))
    if not (typed := request.get("response_format", {}).get("json_schema")):
        return prose
    value = ordinary(typed["schema"])
    return json.dumps(value | {"summary": prose} if "summary" in value else value, separators=(",", ":"))


class Provider:
    def __init__(self, first_token_s: float, tokens_per_s: float) -> None:
        self._first_token_s, self._tokens_per_s = first_token_s, tokens_per_s

    async def serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with contextlib.suppress(OSError, asyncio.IncompleteReadError), contextlib.closing(writer):
            while head := await reader.readuntil(b"\r\n\r\n"):
                length = re.search(rb"(?i)content-length: *(\d+)", head)
                body = await reader.readexactly(int(length[1])) if length else b""
                kind = b"text/event-stream" if body else b"application/json"
                writer.write(
                    b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\nContent-Type: %s\r\n\r\n" % kind
                )
                if body:
                    await self._stream(json.loads(body), len(body) // 4, writer)
                else:
                    await _send(writer, '{"data": [{"id": "simulated"}]}')
                await _send(writer, "")

    async def _stream(
        self, request: dict[str, Any], prompt_tokens: int, writer: asyncio.StreamWriter
    ) -> None:
        tokens, clock = _TOKEN.findall(answer(request)), asyncio.get_running_loop().time
        first_at = clock() + self._first_token_s
        for at, token in enumerate(tokens):
            await asyncio.sleep(first_at + at / self._tokens_per_s - clock())
            await _send(writer, _event({"content": token}))
        usage = {"prompt_tokens": prompt_tokens, "completion_tokens": len(tokens)}
        await _send(writer, _event({}, "stop", usage=usage) + "data: [DONE]\n\n")


def _event(delta: dict[str, str], finish: str | None = None, **more: Any) -> str:
    chunk = {"choices": [{"index": 0, "delta": delta, "finish_reason": finish}], **more}
    return f"data: {json.dumps(chunk)}\n\n"


async def _send(writer: asyncio.StreamWriter, text: str) -> None:
    writer.write(b"%x\r\n%s\r\n" % (len(text), text.encode()))
    await writer.drain()


@contextlib.contextmanager
def running(first_token_s: float = 0.5, tokens_per_s: float = 40) -> Iterator[str]:
    """In a process of its own, so that its work is not counted as the caller's. Gives its URL."""
    speed = ["--first-token", str(first_token_s), "--tokens-per-second", str(tokens_per_s)]
    with subprocess.Popen(
        [sys.executable, Path(__file__), *speed], stdout=subprocess.PIPE, text=True
    ) as child:
        try:
            yield child.stdout.readline().strip()
        finally:
            child.kill()


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--first-token", type=float, default=0.5, metavar="SECONDS")
    parser.add_argument("--tokens-per-second", type=float, default=40, metavar="N")


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--port", type=int, default=0)
    add_arguments(parser)
    chosen = parser.parse_args()
    provider = Provider(chosen.first_token, chosen.tokens_per_second)
    server = await asyncio.start_server(provider.serve, "127.0.0.1", chosen.port, backlog=1024)
    print(f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/v1", flush=True)
    await server.serve_forever()


if __name__ == "__main__":
    with contextlib.suppress(KeyboardInterrupt):
        asyncio.run(main())
