"""The shapes of what clients send and get back, for checking and for `openapi.json`."""
