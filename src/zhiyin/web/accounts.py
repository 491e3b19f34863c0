"""Joining, signing in, and a person's account."""

from fastapi import APIRouter

router = APIRouter()
