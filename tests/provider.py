"""A scripted chat-completions server on loopback.

Queue what each role gets with `provider.script(speak=[...], appraise=[...])`. An entry is the text to
answer with, a dict of appraisal fields, a list of memories, a `Fail` or a `Stream`. It is strict: a request
that nothing was scripted for fails the test, unless `always` gives that role a standing answer. The memory
and case-note roles follow every conversation, so they start with one: nothing to note.
"""

import json
import threading
import time
from collections import defaultdict, deque
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

ORDINARY = {
    "risk": "none",
    "concern": "none",
    "emotion": "neutral",
    "intensity": 1,
    "masked": False,
    "intent": "share",
    "topic": "none",
}
LONGEST_WAIT_S = 60


@dataclass
class Fail:
    status: int
    body: object = None
    headers: dict = field(default_factory=dict)


@dataclass
class Stream:
    """Steps: text, a dict as a raw chunk, bytes as they are, seconds to wait, or an Event to wait for."""

    steps: list
    finish: str | None = "stop"
    content_type: str = "text/event-stream"


def appraisal(**fields):
    return json.dumps(ORDINARY | fields)


def error(message, **fields):
    return {"error": {"message": message, **fields}}


def delta(**fields):
    return {"choices": [{"index": 0, "delta": fields, "finish_reason": None}]}


def role_of(request):
    system = request["messages"][0]["content"]
    if '"person_says"' in system:
        return "distil"
    if '"heading"' in system:
        return "take_notes"
    if '"what_worked"' in system:
        return "reflect"
    if '"evidence"' in system:
        return "remember"
    return "summarise" if '{"summary"' in system else "appraise" if '"risk"' in system else "speak"


class Provider:
    def __init__(self):
        self.requests = []
        self.headers = []
        self.unexpected = []
        # Given a request, returns a Fail to answer with, or None to go on to the script.
        self.quirk = lambda request: None
        self._scripts = defaultdict(deque)
        self._standing = {
            "remember": [],
            "take_notes": '{"notes": []}',
            "reflect": '{"what_worked": "", "progress": "", "next_technique": ""}',
        }
        self._stopping = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), self._handler())
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def script(self, **answers):
        for role, entries in answers.items():
            self._scripts[role].extend(entries)

    def always(self, **answers):
        """A standing answer for each role named; it may be a function of the request."""
        self._standing |= answers

    def sent(self, role):
        return [request for request in self.requests if role_of(request) == role]

    def stop(self):
        self._stopping.set()
        self._server.shutdown()
        self._server.server_close()

    def _answer(self, request):
        role = role_of(request)
        if refusal := self.quirk(request):
            return refusal
        if self._scripts[role]:
            answer = self._scripts[role].popleft()
        elif role in self._standing:
            answer = self._standing[role]
        else:
            self.unexpected.append(role)
            return Fail(418, error("nothing scripted"))
        answer = answer(request) if callable(answer) else answer
        answer = appraisal(**answer) if isinstance(answer, dict) else answer
        answer = json.dumps({"memories": answer}) if isinstance(answer, list) else answer
        if isinstance(answer, str):
            return Stream([answer[at : at + 7] for at in range(0, len(answer), 7)])
        return answer

    def _handler(provider):
        class Handler(BaseHTTPRequestHandler):
            def log_message(self, *_):
                pass

            def begin(self, status, headers):
                self.send_response(status)
                for name, value in headers.items():
                    self.send_header(name, value)
                self.end_headers()

            def event(self, data):
                self.wfile.write(f"data: {json.dumps(data)}\n\n".encode())

            def do_GET(self):
                self.begin(200, {"Content-Type": "application/json"})
                self.wfile.write(b'{"data": [{"id": "an-embedder"}, {"id": "scripted"}]}')

            def do_POST(self):
                request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                provider.requests.append(request)
                provider.headers.append(dict(self.headers) | {"path": self.path})
                answer = provider._answer(request)
                try:
                    (self.fail if isinstance(answer, Fail) else self.stream)(answer)
                except OSError:
                    return

            def fail(self, answer):
                self.begin(answer.status, {"Content-Type": "application/json", **answer.headers})
                self.wfile.write(
                    answer.body if isinstance(answer.body, bytes) else json.dumps(answer.body).encode()
                )

            def stream(self, answer):
                self.begin(200, {"Content-Type": answer.content_type})
                for step in answer.steps:
                    if isinstance(step, str):
                        self.event(delta(content=step))
                    elif isinstance(step, dict):
                        self.event(step)
                    elif isinstance(step, bytes):
                        self.wfile.write(step)
                    elif isinstance(step, threading.Event):
                        step.wait(LONGEST_WAIT_S)
                    elif provider._stopping.wait(step):
                        return
                if answer.finish:
                    self.event({"choices": [{"index": 0, "delta": {}, "finish_reason": answer.finish}]})
                    self.event({"choices": [], "usage": {"prompt_tokens": 120, "completion_tokens": 12}})
                    self.wfile.write(b"data: [DONE]\n\n")

        return Handler


def wait_until(condition, what):
    """Poll for what another thread or process brings about. The limit only ends a failed test."""
    deadline = time.monotonic() + LONGEST_WAIT_S
    while not (result := condition()):
        assert time.monotonic() < deadline, f"never happened: {what}"
        time.sleep(0.02)
    return result
