"""`zhiyin serve`: the web app on a port."""

import asyncio
import errno
import os
import signal
import socket
import sys
import threading
import webbrowser
from urllib.parse import urlsplit

import uvicorn

from zhiyin import settings
from zhiyin.app import App
from zhiyin.cli.output import Notices, emit
from zhiyin.errors import SettingError
from zhiyin.llm.endpoint import is_loopback
from zhiyin.web.server import create
from zhiyin.web.site import Site

_GRACE_S = 2


def run(host: str, port: int, user: str | None, *, browser: bool, as_json: bool) -> None:
    chosen = settings.load()
    if not (is_loopback(host) or chosen.public_url):
        raise SettingError(
            f"To listen on {host}, set {settings.describe('public_url')} to the address people will open."
        )
    public = urlsplit((chosen.public_url or "").lower())
    in_clear = public.scheme == "http" and not is_loopback(public.hostname or "")
    if in_clear and chosen.registration != "closed" and not chosen.plain_http:
        raise SettingError(
            "Passwords and conversations would cross the network unencrypted; make "
            f"{settings.describe('public_url')} an https address, or set {settings.describe('plain_http')}."
        )
    with _listen(host, port) as listener:
        asyncio.run(_serve(chosen, listener, user, browser, as_json))


def _listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise SettingError(f"The port must be from 0 to 65535, not {port}.")
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise SettingError(
                f"Port {port} is already in use; stop what is using it or pass --port."
            ) from None
        raise SettingError(f"Cannot listen on {host}:{port}: {error.strerror}.") from None
    # asyncio leaves this off for a socket that it is handed, and a streamed sentence would wait on Nagle.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


async def _serve(
    chosen: settings.Settings, listener: socket.socket, user: str | None, browser: bool, as_json: bool
) -> None:
    host, port = listener.getsockname()[:2]
    url = chosen.public_url or (f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}")
    async with App(chosen, serving=True) as app:
        site = Site(app, await app.person(user))
        # No access log: it would hold the sign-in token and say when someone was talking.
        config = uvicorn.Config(
            create(site),
            access_log=False,
            log_level="critical",
            lifespan="off",
            server_header=False,
            # Site.address reads X-Forwarded-For, by the trusted_proxies setting.
            proxy_headers=False,
            timeout_graceful_shutdown=_GRACE_S,
        )
        server = uvicorn.Server(config)
        # The server sets these too, but only once it runs, and it raises the signal again when it stops.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, server.handle_exit)
        link = f"{url}/signin?token={site.link_token}"
        if as_json:
            emit({"url": url, "link": link})
        else:
            print(
                f"Zhiyin 知音 is running. Open this link to sign in / 打开这个链接登录:\n\n  {link}\n",
                flush=True,
            )
            if chosen.registration != "closed":
                print(f"That link is the operator's alone. Others join at {url}/register\n", flush=True)
        if browser and _has_display():
            threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()
        telling = asyncio.create_task(_tell(app))
        try:
            await server.serve([listener])
        finally:
            telling.cancel()
            signal.signal(signal.SIGINT, signal.default_int_handler)


async def _tell(app: App) -> None:
    notices = Notices()
    while True:
        notices.tell(app.notices())
        await asyncio.sleep(0.5)


def _has_display() -> bool:
    """Without one, Python would start a text browser in this very terminal."""
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
