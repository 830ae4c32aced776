"""Listening and serving. All that touches uvicorn's internals is here."""
