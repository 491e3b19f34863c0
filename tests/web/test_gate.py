import json
import re
import socket

import httpx2
import pytest

from zhiyin.web import safety_plan, setup, talk


def code(response):
    return response.status_code, response.json()["error"]["code"]


def test_strangers_get_help_and_nothing_else(serve):
    with httpx2.Client(base_url=serve(ZHIYIN_REGION="CN").url, trust_env=False) as stranger:
        assert stranger.get("/health").json() == {"status": "ok"}
        for path, status in (
            ("/", 401),
            ("/setup", 401),
            ("/safety-plan", 401),
            ("/signin?token=错", 401),
            ("/help", 200),
            ("/api/v1/help", 200),
        ):
            response = stranger.get(path)
            assert (response.status_code, "12356" in response.text) == (status, True)
        for route in (*talk.router.routes, *setup.router.routes, *safety_plan.router.routes):
            (method,) = route.methods
            assert code(stranger.request(method, re.sub(r"\{\w+}", "start", route.path), json={})) == (
                401,
                "signed_out",
            )


def test_other_hosts_and_origins_are_refused_and_pages_carry_a_strict_policy(visit):
    visitor = visit()
    for host in ("elsewhere.example", "127.0.0.1.example", "[::1"):
        assert visitor.get("/health", headers={"Host": host}).status_code == 400
    for headers in ({"Origin": "http://127.0.0.1:1"}, {"Origin": "null"}, {"Sec-Fetch-Site": "same-site"}):
        assert code(visitor.post("/api/v1/setup/skip", headers=headers)) == (403, "forbidden")
    assert visitor.get("/").headers["location"] == "/setup"
    assert visitor.post("/api/v1/setup/skip", headers={"Origin": visitor.served.url}).status_code == 204
    page = visitor.get("/")
    assert (page.status_code, page.headers["cache-control"]) == (200, "no-store")
    assert page.headers["content-security-policy"].startswith("default-src 'none'; script-src 'self';")
    assert "httponly" in visitor.get(visitor.served.link).headers["set-cookie"].lower()


def test_bad_messages_are_named_and_nothing_is_stored_or_logged(visit):
    visitor = visit(ZHIYIN_LLM="off")

    def post(body):
        return code(
            visitor.post("/api/v1/messages", content=body, headers={"Content-Type": "application/json"})
        )

    def body(text):
        return json.dumps(visitor.message(text)).encode()

    assert post(body(" ")) == (400, "empty")
    assert post(body("quokka" * 1400)) == post(body("quokka" * 50_000)) == (413, "too_long")
    assert post(body("quokka\ud800")) == post(body("quokka").replace(b"kk", b"\xff")) == (400, "invalid_text")
    assert post(b'{"text": "quokka"}') == post(b"{quokka") == (400, "bad_request")
    assert visitor.get("/api/v1/conversations").json() == {"conversations": []}
    assert [post(body(" ")) for _ in range(60)][-1] == (429, "too_fast")
    assert "quokka" not in visitor.served.stop()
    assert visitor.served.process.returncode == 0


def test_a_port_in_use_gets_one_line(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = cli("serve", "--port", str(port))
    assert (done.returncode, done.stderr) == (
        2,
        f"zhiyin: Port {port} is already in use; stop what is using it or pass --port.\n",
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--host", "0.0.0.0"], "ZHIYIN_PUBLIC_URL"),
        (["--port", "70000"], "0 to 65535"),
        (["--port", "abc"], "value for '--port'"),
    ],
)
def test_it_will_not_listen_just_anywhere(cli, arguments, cause):
    done = cli("serve", *arguments)
    assert (done.returncode, cause in done.stderr, done.stderr.count("\n")) == (2, True, 1)


def test_it_stops_when_told_to_even_as_it_starts(serve):
    served = serve()
    served.stop()
    assert served.process.returncode == 0
