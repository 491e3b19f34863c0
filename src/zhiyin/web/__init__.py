"""The web app: its pages, the REST API that they use, and the OpenAI-compatible API."""
