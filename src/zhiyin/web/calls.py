"""The model calls that were made for a person."""

from fastapi import APIRouter

router = APIRouter()
