"""The class page's encryption. templates/exports/class-page.js undoes it.

A locker is a line: a label, which is the start of its key's hash, and what that key encrypts. A handout's locker has a
random key, and each of the student's passwords opens a small locker that holds this key.
"""

import hashlib
import re
import secrets
import unicodedata
from base64 import b64encode
from collections import defaultdict
from collections.abc import Sequence

from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.pbkdf2 import PBKDF2HMAC

from hwgen.intake.roster.student import Student

ROUNDS = 100_000
"""Of PBKDF2, the one slow hash that browsers have. The export pays for them once a password."""


def _loose(name: str) -> str:
    return "~" + re.sub(r"[\s\u200b\ufeff]", "", unicodedata.normalize("NFKC", name).lower()).lstrip("0")


def _exact(name: str) -> str:
    return "=" + unicodedata.normalize("NFC", name.strip())


def passwords(students: Sequence[Student]) -> dict[str, list[str]]:
    """By student id. Case, spaces and leading zeros count only where they tell two students apart."""
    names = {s.id: [name for name in (s.id, s.email, s.links.get("sis")) if name] for s in students}
    owners = defaultdict(set)
    for id_, own in names.items():
        for name in own:
            owners[_loose(name)].add(id_)
            owners[_exact(name)].add(id_)
    # An id opens its own handout, even if it is another student's number too.
    owners.update({_exact(id_): {id_} for id_ in names})
    found = {}
    for id_, own in names.items():
        words = (_loose(name) if owners[_loose(name)] == {id_} else _exact(name) for name in own)
        found[id_] = sorted({word for word in words if owners[word] == {id_}})
    return found


def _locker(key: bytes, content: bytes) -> str:
    nonce = secrets.token_bytes(12)
    sealed = nonce + AESGCM(key).encrypt(nonce, content, None)
    return f"{hashlib.sha256(key).hexdigest()[:24]}:{b64encode(sealed).decode()}"


def locked_away(content: bytes, words: Sequence[str], salt: bytes) -> list[str]:
    key = secrets.token_bytes(32)
    doors = (PBKDF2HMAC(SHA256(), 32, salt, ROUNDS).derive(word.encode()) for word in words)
    return [_locker(key, content), *(_locker(door, key) for door in doors)]
