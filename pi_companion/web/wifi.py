"""The Wi-Fi form's routes, and the way to it from a phone that has just joined the hotspot."""

from aiohttp import web
from aiohttp.typedefs import Handler
from msgspec import Struct

from pi_companion.errors import UserError
from pi_companion.languages import N_
from pi_companion.network import hotspot
from pi_companion.network.networks import JoinRequest, Security, name_of
from pi_companion.network.status import Attempt, WifiState
from pi_companion.network.wifi import Wifi
from pi_companion.web import guard
from pi_companion.web.request_body import json_body
from pi_companion.web.site import Json, page

WIFI = web.AppKey("wifi", Wifi)

routes = web.RouteTableDef()


class NetworkView(Struct):
    #: A name need not be text, so the page hands back its bytes in hexadecimal.
    id: str
    name: str
    security: Security | None = None


class WifiView(Struct):
    state: WifiState
    radio: bool
    network: str
    hotspot: str
    address: str
    country: str
    nearby: list[NetworkView]
    known: list[NetworkView]
    attempt: Attempt | None


class NetworkRequest(Struct):
    id: str


class JoinForm(Struct):
    """A network from the list comes as its `id`, and a hidden one as its `name`."""

    password: str
    country: str
    id: str | None = None
    name: str = ""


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
async def status(request: web.Request) -> Json[WifiView]:
    return _status(request)


def _status(request: web.Request) -> Json[WifiView]:
    now, port = request.app[WIFI].status, request.app[WIFI].page_port
    view = WifiView(
        state=now.state,
        radio=now.has_radio,
        network=now.network,
        hotspot=now.hotspot.name if now.hotspot else "",
        address=now.local_name and f"http://{now.local_name}:{port}",
        country=now.country,
        nearby=[NetworkView(each.ssid.hex(), name_of(each.ssid), each.security) for each in now.nearby],
        known=[NetworkView(ssid.hex(), name_of(ssid)) for ssid in now.known],
        attempt=now.attempt,
    )
    return Json(view)


@routes.get("/api/wifi/countries")
async def countries(request: web.Request) -> Json[dict[str, str]]:
    return Json(request.app[WIFI].countries())


@routes.post("/api/wifi/join")
@json_body()
async def join(request: web.Request, asked: JoinForm) -> Json[WifiView]:
    ssid = asked.name.encode() if asked.id is None else _ssid(asked.id)
    request.app[WIFI].join(JoinRequest(ssid, asked.password, asked.country, asked.id is None))
    return _status(request)


@routes.post("/api/wifi/scan")
async def scan(request: web.Request) -> Json[WifiView]:
    request.app[WIFI].scan()
    return _status(request)


@routes.post("/api/wifi/forget")
@json_body()
async def forget(request: web.Request, asked: NetworkRequest) -> Json[WifiView]:
    request.app[WIFI].forget(_ssid(asked.id))
    return _status(request)


def _ssid(network_id: str) -> bytes:
    try:
        return bytes.fromhex(network_id)
    except ValueError:
        raise UserError(N_("That is not a network from the list. Reload the page, and try again.")) from None
