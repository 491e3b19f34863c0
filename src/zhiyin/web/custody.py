"""Exporting, importing and erasing one's own data."""

from fastapi import APIRouter

router = APIRouter()
