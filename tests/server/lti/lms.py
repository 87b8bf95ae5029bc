"""A small LMS on loopback, written from the LTI specifications. It uses none of hwgen's code or names.

It is called `localhost` and the tool `127.0.0.1`, so a browser takes them for two sites.
"""

import json
import secrets
import threading
import time
from contextlib import ExitStack
from datetime import datetime
from functools import cache
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

import httpx
import jwt
from cryptography.hazmat.primitives.asymmetric import rsa

CLAIM = "https://purl.imsglobal.org/spec/lti/claim/"
LINKING = "https://purl.imsglobal.org/spec/lti-dl/claim/"
GRADES = "https://purl.imsglobal.org/spec/lti-ags/"
ROSTER = "https://purl.imsglobal.org/spec/lti-nrps/"
ROLE = "http://purl.imsglobal.org/vocab/lis/v2/membership"
LEARNER, TEACHER = [f"{ROLE}#Learner"], [f"{ROLE}#Instructor"]
ASSISTANT = [f"{ROLE}/Instructor#TeachingAssistant", *TEACHER]
CLIENT, PAGE_SIZE = "client-7", 2


@cache
def key(name):
    return rsa.generate_private_key(65537, 2048)


def form_page(action, fields, target="_self"):
    boxes = "".join(f'<input type="hidden" name="{name}" value="{escape(text)}">' for name, text in fields.items())
    form = f'<form method="post" action="{escape(action)}" target="{target}">{boxes}</form>'
    return f"{form}<script>document.forms[0].submit()</script>"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        lms, address = self.server.lms, urlsplit(self.path)
        self.body = self.rfile.read(int(self.headers.get("content-length", 0))).decode()
        self.query, self.parts = dict(parse_qsl(address.query)), address.path.split("/")[1:]
        lms.requests.append(address.path)
        status, content, headers = lms.faults.get(self.parts[0]) or getattr(lms, f"serve_{self.parts[0]}")(self)
        kind = "text/html" if isinstance(content, str) else "application/json"
        self.send_response(status)
        for name, value in {"Content-Type": kind, **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write((content if isinstance(content, str) else json.dumps(content)).encode())

    do_POST = do_GET

    def log_message(self, *args):
        pass


class Lms(ExitStack):
    def __init__(self):
        super().__init__()
        server = self.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), Handler))
        server.lms, self.address = self, f"http://localhost:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        self.callback(server.shutdown)
        self.issuer, self.key_name, self.tool = self.address, "first", {}
        self.users, self.columns, self.tokens, self.faults = {}, {}, {}, {"favicon.ico": (404, "", {})}
        self.requests, self.scores, self.links = [], [], []
        self.on_score = lambda: None
        self.enrol("teacher", TEACHER, name="Grace Teacher")

    def enrol(self, subject, roles=LEARNER, number=None, **details):
        self.users[subject] = {"user_id": subject, "roles": roles, "lis_person_sourcedid": number, **details}

    def gradebook(self):
        return {score["userId"]: score.get("scoreGiven") for score in self.scores}

    def login_fields(self, subject, link):
        """`link` is a set's name, "pick" for deep linking, or "course" for a link to no set."""
        settings = self.tool["https://purl.imsglobal.org/spec/lti-tool-configuration"]
        target = (settings["messages"][0] if link == "pick" else settings)["target_link_uri"]
        hints = {"login_hint": subject, "lti_message_hint": link}
        return {"iss": self.issuer, "client_id": CLIENT, "target_link_uri": target, **hints}

    def answer(self, query, changes=None, signed_with=None, key_name=None):
        """Answer an authentication request with the fields to post. A change to None takes a claim out."""
        fixed = {"scope": "openid", "response_type": "id_token", "response_mode": "form_post", "prompt": "none"}
        assert query.items() >= (fixed | {"client_id": CLIENT}).items()
        assert query["redirect_uri"] in self.tool["redirect_uris"]
        user, link, now = self.users[query["login_hint"]], query["lti_message_hint"], int(time.time())
        claims = {
            "iss": self.issuer,
            "aud": CLIENT,
            "sub": user["user_id"],
            "iat": now,
            "exp": now + 60,
            "nonce": query["nonce"],
            "name": user.get("name"),
            "email": user.get("email"),
            f"{CLAIM}version": "1.3.0",
            f"{CLAIM}message_type": "LtiDeepLinkingRequest" if link == "pick" else "LtiResourceLinkRequest",
            f"{CLAIM}deployment_id": "deployment-1",
            f"{CLAIM}target_link_uri": query["redirect_uri"],
            f"{CLAIM}context": {"id": "course-1", "title": "Statistics <101>"},
            f"{CLAIM}roles": user.get("launches_as", user["roles"]),
            f"{CLAIM}lis": {"person_sourcedid": user["lis_person_sourcedid"]},
            f"{GRADES}claim/endpoint": {"lineitems": f"{self.address}/columns?type=1"},
            f"{ROSTER}claim/namesroleservice": {"context_memberships_url": f"{self.address}/members"},
        }
        if link == "pick":
            del claims[f"{ROSTER}claim/namesroleservice"]  # As in Moodle.
            back = {"deep_link_return_url": f"{self.address}/picked", "data": "opaque"}
            claims[f"{LINKING}deep_linking_settings"] = back | {"accept_types": ["ltiResourceLink"]}
        else:
            claims[f"{CLAIM}resource_link"] = {"id": link}
        if link not in ("pick", "course"):
            claims[f"{CLAIM}custom"] = {"hwgen_set": link}
        if link in self.columns:
            claims[f"{GRADES}claim/endpoint"]["lineitem"] = self.columns[link]["id"]
        claims = {name: value for name, value in (claims | (changes or {})).items() if value is not None}
        secret, algorithm = signed_with or (key(self.key_name), "RS256")
        secret = secret and jwt.Key.load(secret, algorithm)
        return {
            "state": query["state"],
            "id_token": jwt.encode(claims, secret, algorithm, {"kid": key_name or self.key_name}),
        }

    def add_column(self, name):
        self.columns[name] = {"id": f"{self.address}/column/{name}?type=1", "resourceId": name}

    def from_tool(self, token, audience):
        keys = jwt.PyJWKSet.from_dict(httpx.get(self.tool["jwks_uri"], trust_env=False, verify=False).json())
        public = keys[jwt.get_unverified_header(token)["kid"]]
        return jwt.decode(token, public, ["RS256"], {"require": ["exp", "iat"]}, audience=audience, issuer=CLIENT)

    def serve_description(self, request):
        paths = {"authorization_endpoint": "auth", "token_endpoint": "token", "jwks_uri": "keys"}
        paths["registration_endpoint"] = "register"
        return 200, {"issuer": self.issuer} | {name: f"{self.address}/{path}" for name, path in paths.items()}, {}

    def serve_register(self, request):
        if request.headers["authorization"] != "Bearer welcome":
            return 401, "", {}
        self.tool = json.loads(request.body)
        return 200, self.tool | {"client_id": CLIENT}, {}

    def serve_keys(self, request):
        public = jwt.algorithms.RSAAlgorithm.to_jwk(key(self.key_name).public_key(), as_dict=True)
        return 200, {"keys": [{"kty": "unheard of", "kid": "odd"}, public | {"kid": self.key_name}]}, {}

    def serve_course(self, request):
        login = form_page(self.tool["initiate_login_uri"], self.login_fields(*request.parts[1:]), "tool")
        return 200, f'<iframe name="tool" width="700" height="400"></iframe>{login}', {}

    def serve_auth(self, request):
        return 200, form_page(request.query["redirect_uri"], self.answer(request.query)), {}

    def serve_picked(self, request):
        claims = self.from_tool(dict(parse_qsl(request.body))["JWT"], self.issuer)
        assert (claims[f"{CLAIM}message_type"], claims[f"{CLAIM}version"]) == ("LtiDeepLinkingResponse", "1.3.0")
        assert (claims[f"{CLAIM}deployment_id"], claims[f"{LINKING}data"]) == ("deployment-1", "opaque")
        for link in claims[f"{LINKING}content_items"]:
            self.links.append(link)
            self.add_column(link["lineItem"]["resourceId"])
        return 200, "<p>Added</p>", {}

    def serve_token(self, request):
        form, token = dict(parse_qsl(request.body)), secrets.token_hex()
        claims = self.from_tool(form["client_assertion"], f"{self.address}/token")
        assert (form["grant_type"], claims["sub"], bool(claims["jti"])) == ("client_credentials", CLIENT, True)
        assert form["client_assertion_type"] == "urn:ietf:params:oauth:client-assertion-type:jwt-bearer"
        assert {*form["scope"].split()} <= {*self.tool["scope"].split()}
        self.tokens[f"Bearer {token}"] = form["scope"].split()
        return 200, {"access_token": token, "token_type": "Bearer", "expires_in": 3600}, {}

    def allows(self, request, scope):
        return scope in self.tokens.get(request.headers["authorization"], ())

    def paged(self, request, items):
        start = int(request.query.get("from", 0))
        later = f'<{self.address}/{request.parts[0]}?from={start + PAGE_SIZE}>; rel="next"'
        return items[start : start + PAGE_SIZE], {"Link": later} if items[start + PAGE_SIZE :] else {}

    def serve_members(self, request):
        if not self.allows(request, f"{ROSTER}scope/contextmembership.readonly"):
            return 401, "", {}
        assert request.headers["accept"] == "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"
        members, headers = self.paged(request, list(self.users.values()))
        return 200, {"context": {"id": "course-1"}, "members": members}, headers

    def serve_columns(self, request):
        if not self.allows(request, f"{GRADES}scope/lineitem.readonly"):
            return 401, "", {}
        return 200, *self.paged(request, list(self.columns.values()))

    def serve_column(self, request):
        if not self.allows(request, f"{GRADES}scope/score"):
            return 401, "", {}
        assert (request.parts[2:], request.query) == (["scores"], {"type": "1"})
        assert request.headers["content-type"] == "application/vnd.ims.lis.v1.score+json"
        score = json.loads(request.body) | {"column": request.parts[1]}
        score["second"] = int(datetime.fromisoformat(score["timestamp"]).timestamp())
        assert score.keys() >= {"activityProgress", "gradingProgress"}
        assert ("scoreGiven" in score) == ("scoreMaximum" in score)
        if score["userId"] not in self.users:
            return 422, "No such user", {}
        same = [each for each in self.scores if (each["userId"], each["column"]) == (score["userId"], score["column"])]
        if any(each["second"] >= score["second"] for each in same):
            return 409, "There is a later score", {}
        self.scores.append(score)
        self.on_score()
        return 204, "", {}
