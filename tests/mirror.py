"""A stand-in for the model hub on loopback."""

import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Mirror:
    """Serves `body` for every file; the attributes make it misbehave."""

    def __init__(self):
        self.body = bytes(range(256)) * 4000
        self.digest = hashlib.sha256(self.body).hexdigest()
        self.status = None
        self.hang_up_after = []
        self.flowing = threading.Event()
        self.flowing.set()
        self.asked = []
        mirror = self

        class Handler(BaseHTTPRequestHandler):
            def log_message(self, *_):
                pass

            def do_GET(self):
                start = int(self.headers["Range"].removeprefix("bytes=").rstrip("-"))
                mirror.asked.append((self.path, start))
                rest = mirror.body[start:]
                self.send_response(mirror.status or 206)
                self.send_header("Content-Length", str(len(rest)))
                self.send_header("X-Linked-ETag", f'"{mirror.digest}"')
                self.end_headers()
                if mirror.hang_up_after:
                    rest = rest[: mirror.hang_up_after.pop(0)]
                try:
                    self.wfile.write(rest[:1000])
                    mirror.flowing.wait(60)
                    self.wfile.write(rest[1000:])
                except OSError:
                    return

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def stop(self):
        self.flowing.set()
        self._server.shutdown()
        self._server.server_close()
