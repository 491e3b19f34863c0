"""The OpenAI-compatible API."""

from fastapi import APIRouter

router = APIRouter()
