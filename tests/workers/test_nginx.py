"""deploy/nginx.conf, with only its addresses and paths changed, in front of a server and a dead one."""

import grp
import json
import os
import pwd
import ssl
import subprocess
import threading
import uuid
from contextlib import suppress
from pathlib import Path

import httpx2
import pytest

from tests.provider import Stream, wait_until
from tests.servers import free_port, program

EXAMPLE = Path(__file__).parents[2] / "deploy" / "nginx.conf"
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@pytest.fixture
def behind_nginx(shared, serve, provider, tmp_path):
    if not (nginx := program("nginx")):
        pytest.skip("needs nginx")
    outer, inner = free_port(), free_port()
    url = f"https://127.0.0.1:{outer}"
    served = serve("--port", str(inner), ZHIYIN_PUBLIC_URL=url, ZHIYIN_LLM_URL=provider.url)
    certify = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    files = ["-keyout", "privkey.pem", "-out", "fullchain.pem"]
    subprocess.run([*certify.split(), *files], cwd=tmp_path, check=True, capture_output=True)
    site = EXAMPLE.read_text()
    for theirs, ours in {
        "server-1:8520": f"127.0.0.1:{free_port()}",
        "server-2:8520": f"127.0.0.1:{inner}",
        "listen 443": f"listen 127.0.0.1:{outer}",
        "/etc/nginx/tls": str(tmp_path),
    }.items():
        site = site.replace(theirs, ours)
    paths = "".join(f"{name}_temp_path {tmp_path / name};" for name in TEMPORARY)
    user = f"user {pwd.getpwuid(os.getuid()).pw_name} {grp.getgrgid(os.getgid()).gr_name};"
    whole = (
        f"{user} daemon off; master_process off; pid {tmp_path}/pid; events {{}} http {{ {paths}\n{site} }}"
    )
    (tmp_path / "nginx.conf").write_text(whole)
    trusting = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
    with (
        subprocess.Popen([nginx, "-e", "stderr", "-c", tmp_path / "nginx.conf"]) as proxy,
        httpx2.Client(base_url=url, verify=trusting, trust_env=False, timeout=50) as client,
    ):

        def up():
            assert proxy.poll() is None
            with suppress(httpx2.ConnectError):
                return client.get(served.link).status_code == 303

        try:
            wait_until(up, "nginx")
            yield client
        finally:
            proxy.terminate()


def test_a_reply_streams_through_it(behind_nginx, provider):
    seen_first = threading.Event()
    provider.script(appraise=[{}], speak=[Stream(["You were wronged. And", seen_first, " it still stings."])])
    message = {"conversation_id": uuid.uuid4().hex, "message_id": "m", "text": "My boss shouted at me today."}
    origin = {"Origin": str(behind_nginx.base_url).rstrip("/")}
    with behind_nginx.stream("POST", "/api/v1/messages", json=message, headers=origin) as response:
        events = iter(httpx2.EventSource(response))
        assert json.loads(next(events).data) == {"text": "You were wronged."}
        seen_first.set()
        assert json.loads(list(events)[-1].data)["reply"] == "You were wronged. And it still stings."
