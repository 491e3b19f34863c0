"""Posting a signed event, in the form of the Standard Webhooks specification."""

import asyncio
import base64
import hmac
import json
import time
from datetime import UTC, datetime
from typing import Any
from urllib.parse import urlsplit

import httpx2

from zhiyin.desk.alert import Event
from zhiyin.llm.endpoint import is_loopback
from zhiyin.settings import Settings
from zhiyin.settings.desk import signing_key

TIMEOUT_S = 10.0


def about(settings: Settings, alert_id: str, number: int, event: Event) -> dict[str, Any]:
    """It names nobody, since it may end up in a chat room or on a lock screen."""
    link = f"{settings.public_url}/desk/alerts/{alert_id}" if settings.public_url else None
    data = {"alert_id": alert_id, "sequence": number + 1, "level": event.level.value, "url": link}
    return message(f"alert.{event.kind}", event.at, data)


def message(kind: str, at: float, data: dict[str, Any]) -> dict[str, Any]:
    return {"type": kind, "timestamp": datetime.fromtimestamp(at, UTC).isoformat(), "data": data}


async def post(address: str, secret: str, message_id: str, payload: dict[str, Any]) -> str | None:
    """None if it was taken, or else why not, in words that leave out the address, which may hold a key."""
    body, now = json.dumps(payload).encode(), str(int(time.time()))
    signature = hmac.digest(signing_key(secret), f"{message_id}.{now}.".encode() + body, "sha256")
    headers = {
        "Content-Type": "application/json",
        "webhook-id": message_id,
        "webhook-timestamp": now,
        "webhook-signature": f"v1,{base64.b64encode(signature).decode()}",
    }
    try:
        # A client reads the certificates as it is made, which would hold up every reply.
        client = await asyncio.to_thread(
            httpx2.AsyncClient,
            timeout=None,
            follow_redirects=False,
            trust_env=not is_loopback(urlsplit(address).hostname or ""),
        )
        async with (
            asyncio.timeout(TIMEOUT_S),
            client,
            client.stream("POST", address, content=body, headers=headers) as response,
        ):
            return None if response.is_success else f"HTTP {response.status_code}"
    except TimeoutError:
        return "timeout"
    except (httpx2.HTTPError, httpx2.InvalidURL, ValueError, OSError) as error:
        return type(error).__name__
