"""A stand-in for a browser's push service, on loopback. It checks each signature, and reads what it is sent."""

import base64
import json
import secrets
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid


def _text(raw):
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body, browser = self.rfile.read(int(self.headers["Content-Length"])), self.server.browsers[self.path]
        token, key = (part[2:] for part in self.headers["Authorization"].removeprefix("vapid ").split(","))
        claims = json.loads(base64.urlsafe_b64decode(token.split(".")[1] + "=="))
        signed = Vapid.verify(self.headers["Authorization"]) and claims["aud"] == self.server.origin
        if signed and key == browser.salon_key:
            browser.headers = self.headers
            browser.messages.append(
                json.loads(http_ece.decrypt(body, private_key=browser.key, auth_secret=browser.auth))
            )
        self.send_response(browser.status if signed else 401)
        self.send_header("Location", self.path)
        self.end_headers()

    def log_message(self, *_):
        pass


class PushService(HTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin, self.browsers = f"http://127.0.0.1:{self.server_port}", {}

    def subscribe(self, salon_key):
        """A browser, with its `subscription` as it would send it, its `messages`, and the `status` to answer with."""
        key, auth, path = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16), f"/{secrets.token_hex(8)}"
        point = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        subscription = {"endpoint": self.origin + path, "keys": {"p256dh": _text(point), "auth": _text(auth)}}
        browser = SimpleNamespace(key=key, auth=auth, salon_key=salon_key, subscription=subscription)
        browser.messages, browser.status, self.browsers[path] = [], 201, browser
        return browser


@contextmanager
def push_service():
    with PushService() as service:
        threading.Thread(target=service.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield service
        finally:
            service.shutdown()
