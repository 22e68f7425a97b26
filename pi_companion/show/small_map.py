"""Draws the small map: a move's route and its two ends, over the paths around it."""

import math
from itertools import product

from PIL import Image, ImageDraw

from pi_companion.seats import SEATS
from pi_companion.show.gallery import Gallery, gallery_of
from pi_companion.show.neighbourhood import (
    CLOSEST_ENDS,
    MAP_WIDTH,
    MOST_NEIGHBOURS,
    Pixel,
    in_view,
    neighbourhood,
)
from pi_companion.show.panel import DARK, LIT, canvas, stamp
from pi_companion.show.scene import SmallMap
from pi_companion.show.shapes import shape

#: In pixels. With a shorter step than this the route is one thick line, and its ends are drawn small.
ROOMY_STEP = 7
#: The least distance from a picture of the ground to any other space.
GROUND_ROOM = 9
FRAME_REACH = 6


def draw_small_map(view: SmallMap, gallery: Gallery, seat: str | None = None) -> Image.Image:
    """`seat` is whose move it is. Where pieces share a space, theirs is the one drawn."""
    art = canvas(MAP_WIDTH)
    points, way, step = neighbourhood(view)
    route, roomy = [points[name] for name in way], step >= ROOMY_STEP
    _draw_lines(art, view, points)
    for name, point in points.items() if roomy else ():
        if (ground := _ground(view, name, gallery, seat)) and _has_room(name, points):
            _put(art, ground, point)
    _draw_route(art, route, roomy)
    start, end = (_icon(view, name, gallery, seat) for name in (view.origin, view.target))
    apart = math.dist(route[0], route[-1]) >= (CLOSEST_ENDS if roomy else 2 * CLOSEST_ENDS)
    framed = (apart or view.origin == view.target) and (roomy or end is not None)
    if framed:
        _draw_arrowhead(art, route)
    _put(art, start if start and apart else gallery.picture("map-ring"), route[0], clear_around=apart)
    if framed:
        _draw_target(art, route[-1], end or gallery.picture("map-bullseye"))
    else:
        _put(art, gallery.picture("map-target"), route[-1], clear_around=False)
    return art


def _icon(view: SmallMap, name: str, gallery: Gallery, seat: str | None) -> Image.Image | None:
    """The mover's own piece, or a thing on the space, or the space's picture, or another seat's piece."""
    here = [marker for marker in view.markers if marker.at == name]
    seats = [marker.what for marker in here if marker.what in SEATS]
    if seat in seats:
        return shape(seat, 9)
    things = (
        gallery.tiny(marker.what, marker.owner) for marker in reversed(here) if marker.what not in SEATS
    )
    pieces = (shape(other, 9) for other in seats)
    return next(filter(None, (*things, _ground(view, name, gallery, seat), *pieces)), None)


def _ground(view: SmallMap, name: str, gallery: Gallery, seat: str | None) -> Image.Image | None:
    """A space that is for other seats has its own picture, if the game has drawn one."""
    space = view.board.spaces[name]
    is_others = seat and space.seats and seat not in space.seats
    return (gallery.tiny(f"wrong-{space.kind}") if is_others else None) or gallery.tiny(
        space.holds or space.kind
    )


def _has_room(name: str, points: dict[str, Pixel]) -> bool:
    others = (point for other, point in points.items() if other != name)
    return in_view(points[name], margin=3) and all(
        math.dist(points[name], at) >= GROUND_ROOM for at in others
    )


def _draw_route(art: Image.Image, route: list[Pixel], roomy: bool) -> None:
    """Where there is room, with a dot for each step to count."""
    _draw_thick(art, route, DARK, 4)
    _draw_thick(art, route, LIT, 1 if roomy else 2)
    for point in route[1:-1] if roomy else ():
        _put(art, gallery_of("").picture("map-dot"), point, clear_around=False)


def _draw_lines(art: Image.Image, view: SmallMap, points: dict[str, Pixel]) -> None:
    """Dotted, so that the pieces and the arrow stand out from them."""
    pen = ImageDraw.Draw(art)
    for name, (x, y) in points.items():
        for other in view.board.neighbours[name][:MOST_NEIGHBOURS]:
            if other in points and in_view((x, y)) and (name < other or not in_view(points[other])):
                dx, dy = points[other][0] - x, points[other][1] - y
                length = max(abs(dx), abs(dy), 1)
                steps = range(0, min(length, MAP_WIDTH), 2)
                pen.point([(round(x + dx * n / length), round(y + dy * n / length)) for n in steps], LIT)


def _put(art: Image.Image, icon: Image.Image, point: Pixel, clear_around: bool = True) -> None:
    left, top = point[0] - icon.width // 2, point[1] - icon.height // 2
    if clear_around:
        art.paste(DARK, (left - 1, top - 1, left + icon.width + 1, top + icon.height + 1))
    art.paste(icon, (left, top))


def _draw_target(art: Image.Image, point: Pixel, icon: Image.Image) -> None:
    x, y = point
    box = (x - FRAME_REACH, y - FRAME_REACH, x + FRAME_REACH, y + FRAME_REACH)
    ImageDraw.Draw(art).rounded_rectangle(box, 3, LIT)
    stamp(art, icon, x, y, DARK)


def _draw_arrowhead(art: Image.Image, route: list[Pixel]) -> None:
    """Where the route meets the target's frame. It is open, since a solid one looks like yellow's shape."""
    x, y = route[-1]
    outside = [point for point in route if max(abs(point[0] - x), abs(point[1] - y)) > FRAME_REACH + 1]
    if not outside:
        return
    back = math.atan2(outside[-1][1] - y, outside[-1][0] - x)
    tip = _toward((x, y), back, FRAME_REACH + 1.5 + abs(math.sin(2 * back)))
    strokes = [[tip, _toward(tip, back + turn, length)] for turn, length in ((-0.8, 5), (0.8, 5), (0, 6))]
    for stroke in strokes:
        _draw_thick(art, stroke, DARK, 4)
    for stroke in strokes:
        _draw_thick(art, stroke, LIT, 2)


def _toward(point: Pixel, angle: float, distance: float) -> Pixel:
    return round(point[0] + distance * math.cos(angle)), round(point[1] + distance * math.sin(angle))


def _draw_thick(art: Image.Image, line: list[Pixel], ink: int, width: int) -> None:
    """Evener than Pillow's own wide lines, at this size."""
    pen = ImageDraw.Draw(art)
    for dx, dy in product(range(-((width - 1) // 2), 1 + width // 2), repeat=2):
        pen.line([(x + dx, y + dy) for x, y in line], ink)
