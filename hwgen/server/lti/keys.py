"""hwgen's own signing key, and the LMS's public keys."""

import hmac
import secrets
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import jwt
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from jwt.algorithms import RSAAlgorithm

from hwgen.files.locking import locked
from hwgen.files.output import replacing
from hwgen.records.database import content_digest, damaged
from hwgen.server.lti.client import LmsError

KEY_FILE = "lti-key.pem"
_MESSAGE_SECONDS = 300
"""The life of what hwgen signs. Canvas takes nothing older."""
_LEAST_WAIT = 10.0
"""Seconds between two fetches of the LMS's keys. Anyone can send a launch that names an unknown key."""
_LONGEST_USE = 3600.0
"""Seconds after which the keys are fetched again, so that one that the LMS has withdrawn stops working."""


def make_key(records: Path) -> None:
    """Make the private key, unless there is one."""
    with locked(records, ".lti.lock"):
        if not (records / KEY_FILE).exists():
            key = rsa.generate_private_key(65537, 2048)
            form = serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
            with replacing(records / KEY_FILE, durable=True) as file:
                Path(file.name).chmod(0o600)
                file.write(key.private_bytes(*form))


class OwnKey:
    def __init__(self, records: Path) -> None:
        try:
            self._text = (records / KEY_FILE).read_bytes()
            key = serialization.load_pem_private_key(self._text, None)
        except OSError, ValueError:
            raise damaged(records / KEY_FILE) from None
        assert isinstance(key, rsa.RSAPrivateKey)
        self._key = jwt.Key.load(self._text, "RS256")
        self._public = key.public_key()
        form = serialization.Encoding.PEM, serialization.PublicFormat.SubjectPublicKeyInfo
        self.public_text = key.public_key().public_bytes(*form)
        self._id = content_digest(self.public_text)

    @property
    def public_set(self) -> dict[str, Any]:
        numbers = RSAAlgorithm.to_jwk(self._public, as_dict=True)
        key = {name: numbers[name] for name in ("kty", "n", "e")}
        return {"keys": [key | {"kid": self._id, "alg": "RS256", "use": "sig"}]}

    def signed(self, claims: dict[str, Any]) -> str:
        """Sign a message to the LMS, adding its times and an id that is used once."""
        now, once = int(time.time()), secrets.token_hex(16)
        # It is dated a little early, since an LMS whose clock is behind refuses a message from the future.
        times = {"iat": now - 30, "exp": now + _MESSAGE_SECONDS, "jti": once, "nonce": once}
        return jwt.encode(times | claims, self._key, "RS256", {"kid": self._id})

    def seal(self, *words: str) -> str:
        """Give a text that only this course can work out from these words."""
        return hmac.new(self._text, repr(words).encode(), "sha256").hexdigest()


class LmsKeys:
    """The LMS's public keys, fetched when one is unknown or they are old, but never often."""

    def __init__(self, fetch: Callable[[], Any]) -> None:
        self._fetch = fetch
        self._keys: dict[str | None, jwt.PyJWK] = {}
        self._fetched = self._tried = float("-inf")
        self._fault: LmsError | None = None
        self._lock = threading.Lock()

    def find(self, key_id: str | None) -> jwt.PyJWK | None:
        if key := self._fresh(key_id):
            return key
        with self._lock:
            if not self._fresh(key_id) and time.monotonic() - self._tried >= _LEAST_WAIT:
                self._refresh()
            if self._fault:
                raise LmsError(self._fault.cause)
            return self._keys.get(key_id)

    def _fresh(self, key_id: str | None) -> jwt.PyJWK | None:
        return self._keys.get(key_id) if time.monotonic() - self._fetched < _LONGEST_USE else None

    def _refresh(self) -> None:
        keys = {}
        try:
            for fields in self._fetch():
                with suppress(jwt.PyJWTError):  # The set may also hold kinds of key that launches never use.
                    keys[fields.get("kid")] = jwt.PyJWK(fields, "RS256")
            self._keys, self._fetched, self._fault = keys, time.monotonic(), None
        except LmsError as error:
            self._fault = error
        finally:
            self._tried = time.monotonic()
