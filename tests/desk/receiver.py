"""A webhook receiver on loopback, which checks signatures as the manual says to."""

import base64
import hashlib
import hmac
import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

KEY = b"thirty-two bytes, for tests only"
SECRET = "whsec_" + base64.b64encode(KEY).decode()
ALERTS_ON = {"alert_responder": "the Night Team", "alert_responder_zh": "夜间值班组", "alert_hours": "always"}


class Receiver(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.posts = []
        # The statuses to answer with, and then 204.
        self.statuses = []
        self.answering = threading.Event()
        self.answering.set()
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    @property
    def settings(self):
        addresses = {"alert_webhook": f"{self.url}/main", "alert_escalation_webhook": f"{self.url}/backup"}
        return ALERTS_ON | addresses | {"alert_webhook_secret": SECRET}

    def heard(self, path="/main"):
        events = [each.event for each in self.posts if each.path == path]
        return [each["type"] for each in sorted(events, key=lambda each: each["data"].get("sequence", 0))]

    def stop(self):
        self.answering.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        post_id, sent = self.headers["webhook-id"], self.headers["webhook-timestamp"]
        digest = hmac.new(KEY, b".".join([post_id.encode(), sent.encode(), body]), hashlib.sha256).digest()
        signed = self.headers["webhook-signature"] == "v1," + base64.b64encode(digest).decode()
        genuine = signed and abs(time.time() - int(sent)) < 300
        self.server.posts.append(
            SimpleNamespace(path=self.path, id=post_id, body=body, event=json.loads(body), genuine=genuine)
        )
        self.server.answering.wait(60)
        self.send_response(self.server.statuses.pop(0) if self.server.statuses else 204)
        self.send_header("Location", "/elsewhere")
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass


def until(happened):
    deadline = time.monotonic() + 60
    while not happened():
        assert time.monotonic() < deadline
        time.sleep(0.02)
