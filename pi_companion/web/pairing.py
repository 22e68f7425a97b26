"""Pairing: a code that only the box's screen shows, traded for a cookie that can be revoked."""

from __future__ import annotations

import hashlib
import secrets
import threading
from collections.abc import Callable
from datetime import date

from aiohttp import web
from msgspec import Struct

from pi_companion.clock import Clock
from pi_companion.errors import UserError
from pi_companion.languages import N_, joined, marked_among
from pi_companion.session.commands import CancelPairing, NotePhones
from pi_companion.storage import phones as stored
from pi_companion.storage.database import NotSaved
from pi_companion.web.language import CATALOGUE_PATH
from pi_companion.web.request_body import json_body
from pi_companion.web.site import COOKIE_SECONDS, SITE, Done, Json, Site, page

CODE_DIGITS = 6
CODE_SECONDS = 600
ATTEMPTS = 5
MAX_PHONES = 50
COOKIE = "pi-companion-phone"
_PAIRING_FILES = ("style.css", "pair.js", "api.js", "dom.js", "taps.js", "words.js", "icon.svg")
_MAKES = ("iPhone", "iPad", "Android", "CrOS", "Macintosh", "Windows", "Linux")
_OTHER_MAKE = N_("Browser")
_ASK_AGAIN = N_("Hold the box's knob, and choose Phone for a new one.")

routes = web.RouteTableDef()


class PairRequest(Struct):
    code: str


class PhoneView(Struct):
    id: str
    own: bool
    paired: str
    make: str


class Codes:
    """One code at a time. It pairs one phone, and dies of old age or of wrong guesses."""

    def __init__(self, clock: Clock, on_cancel: Callable[[], object]) -> None:
        self._clock, self._on_cancel = clock, on_cancel
        self._lock = threading.Lock()
        self._code = ""
        self._expires = 0.0
        self._attempts_left = 0

    def fresh(self) -> str:
        with self._lock:
            self._code = str(secrets.randbelow(10**CODE_DIGITS)).zfill(CODE_DIGITS)
            self._expires, self._attempts_left = self._clock() + CODE_SECONDS, ATTEMPTS
            return self._code

    def is_waiting(self, code: str) -> bool:
        return code == self._code and self._attempts_left > 0 and self._clock() <= self._expires

    def expire(self, code: str) -> None:
        """Its time is up. Nothing happens if it has been used or replaced."""
        with self._lock:
            if code == self._code and self._attempts_left:
                self._attempts_left = 0
                self._on_cancel()

    def redeem(self, typed: str) -> None:
        digits = "".join(str(int(character)) for character in typed if character.isdecimal())
        with self._lock:
            if not self._attempts_left or self._clock() > self._expires:
                raise UserError(joined(N_("The box has no code waiting."), _ASK_AGAIN))
            if secrets.compare_digest(digits, self._code):
                self._attempts_left = 0
                return
            self._attempts_left -= 1
            if self._attempts_left:
                raise UserError(N_("That is not the code on the box's screen. Check it, and try again."))
            self._on_cancel()
            raise UserError(joined(N_("Too many wrong tries, so that code is cancelled."), _ASK_AGAIN))


class Phones:
    """The paired phones, each under the hash of its secret. A change counts only once it is on the card."""

    def __init__(self, site: Site, on_revoke: Callable[[], None]) -> None:
        self._site = site
        self._on_revoke = on_revoke
        self.known = {phone.key: phone for phone in stored.paired(site.data_dir)}

    def recognise(self, request: web.Request) -> str | None:
        key = _hashed(request.cookies.get(COOKIE, ""))
        return key if key in self.known else None

    def add(self, browser: str) -> str:
        secret = secrets.token_urlsafe(32)
        make = next((make for make in _MAKES if make in browser), _OTHER_MAKE)
        phone = stored.Phone(_hashed(secret), "".join(make), date.today().isoformat())
        for oldest in list(self.known)[: 1 - MAX_PHONES]:
            self.revoke(oldest)
        stored.pair(self._site.data_dir, phone)
        self.known[phone.key] = phone
        return secret

    def revoke(self, key: str) -> None:
        stored.unpair(self._site.data_dir, key)
        self.known.pop(key, None)
        self._on_revoke()


CODES = web.AppKey("codes", Codes)
PHONES = web.AppKey("phones", Phones)


def _hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def is_open_to_all(request: web.Request) -> bool:
    return request.raw_path in ("/api/pair", CATALOGUE_PATH, *(f"/static/{name}" for name in _PAIRING_FILES))


def scan_address(address: str, code: str) -> str:
    """In capitals, which a QR code packs tightly enough for the screen."""
    return f"{address}/P/{code}".upper()


@routes.get("/{p:[Pp]}/{code}")
async def scanned(request: web.Request) -> web.Response:
    """The page sends the code itself, so that a scanner's preview of the link does not use it up."""
    is_paired = request.app[PHONES].recognise(request)
    if is_paired and not request.app[CODES].is_waiting(request.match_info["code"]):
        raise web.HTTPFound("/phone")
    return page("pair.html")


@routes.post("/api/pair")
@json_body()
async def pair(request: web.Request, asked: PairRequest) -> Json[Done]:
    request.app[CODES].redeem(asked.code)
    site, phones = request.app[SITE], request.app[PHONES]
    try:
        if before := phones.recognise(request):
            phones.revoke(before)
        secret = phones.add(request.headers.get("User-Agent", ""))
    except NotSaved:
        site.session.send(CancelPairing())
        raise
    site.session.send(NotePhones(one_is_new=True))
    response = Json(Done())
    response.set_cookie(COOKIE, secret, max_age=COOKIE_SECONDS, httponly=True, samesite="Lax")
    return response


@routes.get("/api/phones")
async def list_phones(request: web.Request) -> Json[list[PhoneView]]:
    own, known = request.app[PHONES].recognise(request), request.app[PHONES].known.values()
    return Json(
        [PhoneView(key, key == own, day, marked_among([_OTHER_MAKE], make)) for key, make, day in known]
    )


@routes.delete("/api/phones/{id}")
async def revoke(request: web.Request) -> Json[Done]:
    request.app[PHONES].revoke(request.match_info["id"])
    return await request.app[SITE].act(NotePhones())
