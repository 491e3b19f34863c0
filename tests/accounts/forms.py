import uuid

from tests.community import PASSWORD

ACCOUNT = "/api/v1/account"
OTHER_PASSWORD = "竹林 深处 有 人家 呀"


def code(response):
    return response.status_code, response.json()["error"]["code"]


def register(client, **changes):
    form = {"name": uuid.uuid4().hex[:10], "password": PASSWORD, "age": "adult", "region": "US"}
    return client.post("/api/v1/register", json=form | {"language": "en"} | changes)


def sign_in(client, name, password=PASSWORD, **more):
    return client.post("/api/v1/sign-in", json={"name": name, "password": password} | more)


def is_in(client):
    return client.get("/api/v1/conversations").status_code == 200


def elsewhere(community, address):
    """A browser as a trusted proxy would present it."""
    return community.stranger(headers={"X-Forwarded-For": address})
