"""The operator's desk."""

from fastapi import APIRouter

router = APIRouter()
