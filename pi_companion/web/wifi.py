"""The Wi-Fi form's routes, and the way to it from a phone that has just joined the hotspot."""

from typing import Any

from aiohttp import web
from aiohttp.typedefs import Handler

from pi_companion.errors import UserError
from pi_companion.languages import N_
from pi_companion.network import hotspot
from pi_companion.network.networks import JoinRequest, name_of
from pi_companion.network.status import WifiStatus
from pi_companion.network.wifi import Wifi
from pi_companion.web import guard
from pi_companion.web.request_body import field, read_json
from pi_companion.web.site import json_response, page

WIFI = web.AppKey("wifi", Wifi)

routes = web.RouteTableDef()


def mount(app: web.Application, wifi: Wifi) -> None:
    app[WIFI] = wifi
    app.middlewares.insert(0, _portal)
    app.add_routes(routes)


def hotspot_address(wifi: Wifi | None) -> str:
    """The page's address while the box is a hotspot, and otherwise ""."""
    if not (wifi and wifi.status.hotspot):
        return ""
    return f"http://{hotspot.ADDRESS}" + ("" if wifi.status.forwarded else f":{wifi.page_port}")


@web.middleware
async def _portal(request: web.Request, handler: Handler) -> web.StreamResponse:
    """A phone tests a new network by fetching its maker's site, and offers to open where it is sent."""
    address = hotspot_address(request.app[WIFI])
    if address and request.method == "GET" and not guard.names_the_box(request):
        raise web.HTTPFound(f"{address}/wifi")
    return await handler(request)


@routes.get("/wifi")
async def form(request: web.Request) -> web.Response:
    return page("wifi/wifi.html")


@routes.get("/api/wifi")
async def status(request: web.Request) -> web.Response:
    return _answer(request)


@routes.get("/api/wifi/countries")
async def countries(request: web.Request) -> web.Response:
    return json_response(request.app[WIFI].countries())


@routes.post("/api/wifi/join")
async def join(request: web.Request) -> web.Response:
    """A network from the list comes as its `id`, and a hidden one as its `name`."""
    asked = await read_json(request)
    typed = "id" not in asked
    ssid = field(asked, "name", str).encode() if typed else _ssid_in(asked)
    password, country = field(asked, "password", str), field(asked, "country", str)
    request.app[WIFI].join(JoinRequest(ssid, password, country, typed))
    return _answer(request)


@routes.post("/api/wifi/scan")
async def scan(request: web.Request) -> web.Response:
    request.app[WIFI].scan()
    return _answer(request)


@routes.post("/api/wifi/forget")
async def forget(request: web.Request) -> web.Response:
    request.app[WIFI].forget(_ssid_in(await read_json(request)))
    return _answer(request)


def _answer(request: web.Request) -> web.Response:
    wifi = request.app[WIFI]
    return json_response(_describe(wifi.status, wifi.page_port))


def _ssid_in(asked: dict[str, Any]) -> bytes:
    try:
        return bytes.fromhex(field(asked, "id", str))
    except ValueError:
        raise UserError(N_("That is not a network from the list. Reload the page, and try again.")) from None


def _named(ssid: bytes) -> dict[str, str]:
    """A name need not be text, so the page hands back its bytes in hexadecimal."""
    return {"id": ssid.hex(), "name": name_of(ssid)}


def _describe(status: WifiStatus, port: int) -> dict[str, Any]:
    return {
        "state": status.state,
        "radio": status.has_radio,
        "network": status.network,
        "hotspot": status.hotspot.name if status.hotspot else "",
        "address": status.local_name and f"http://{status.local_name}:{port}",
        "country": status.country,
        "nearby": [{**_named(network.ssid), "security": network.security} for network in status.nearby],
        "known": list(map(_named, status.known)),
        "attempt": status.attempt and {"name": status.attempt.name, "outcome": status.attempt.outcome},
    }
