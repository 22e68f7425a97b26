"""Lost in Space on paper: a lilac planet, between a canyon, a mountain and a sea."""

from pi_companion.boards.board import Space
from pi_companion.games.moves import Move
from pi_companion.games.paper.design import AT_FOOT, FOOT, BoardDesign, Card, Look, Margins, PrintArt
from pi_companion.games.paper.drawing import (
    INK,
    WHITE,
    Drawing,
    Label,
    Placed,
    Shape,
    around,
    blob,
    both_sides,
    box,
    disc,
    limb,
    line,
    oval,
    polygon,
    stroke,
)
from pi_companion.games.paper.figures import (
    COLOURS,
    CREAM,
    SKINS,
    TINTS,
    body,
    emblem,
    eye,
    rocket,
    seat_card,
    smile,
    star,
)
from pi_companion.games.space.rules.model import Bump, Fall, Finish, GoOffEdge
from pi_companion.games.words import NOUNS
from pi_companion.languages import N_, translate
from pi_companion.seats import SEATS

_SLIME = "#ffa24a"
_PIT = "#8466c2"
#: The depth of the sea, and the width of the canyon and the mountain.
_SEA = 27
_SIDE = 36

_MONSTER: Drawing = (
    both_sides(limb("M 22 -22 C 46 -26 32 0 45 4", _SLIME, 7), limb("M 12 8 L 22 30", _SLIME, 4)),
    limb("M 0 8 L 0 36", _SLIME, 4),
    Shape("M -32 -32 C -40 32 40 32 32 -32 C 20 -40 -20 -40 -32 -32 Z", _SLIME),
    *(eye(x, y, 9.5) for x, y in ((-23, 32), (0, 39), (23, 32))),
    Shape("M -20 -2 C -16 -32 16 -32 20 -2 Z", "#7a2048"),
    both_sides(polygon([(3, -3), (8, -13), (13, -3)], WHITE, None)),
)
_CYCLONE: Drawing = tuple(
    oval(x, y, radius, 8, fill)
    for x, y, radius, fill in (
        (2, -38, 7, WHITE),
        (-4, -25, 13, "#dfe6f2"),
        (-5, -11, 20, WHITE),
        (0, 3, 27, "#dfe6f2"),
        (4, 17, 34, WHITE),
        (1, 31, 40, "#dfe6f2"),
    )
)
_PEAK: Drawing = (
    polygon([(-48, -36), (-2, 44), (48, -36)], "#8d9bc4"),
    polygon([(-19, 14), (-2, 44), (17, 14), (7, 19), (-1, 9), (-9, 19)], WHITE),
)
_MAGNET: Drawing = (
    limb("M -20 14 C -26 -44 26 -44 20 14", "#ea4a43", 14),
    both_sides(box(20, 19, 19, 16, 2, WHITE), line((20, 33), (16, 39), (24, 41), (20, 48))),
)
_FISH: Drawing = (
    polygon([(-22, 0), (-46, 18), (-46, -18)], "#ff9d5c"),
    oval(6, 0, 36, 24, "#ffd08a"),
    eye(22, 5, 8),
)
_CRATER: Drawing = (oval(0, 0, 48, 30, "#d3c2ee", None), oval(0, -3, 35, 19, "#bda7e3", None))
_ARROW: Drawing = (polygon([(0, 46), (28, 12), (11, 12), (11, -40), (-11, -40), (-11, 12), (-28, 12)], INK),)


def _astronaut(seat: str) -> Drawing:
    helmet = (disc(0, 25, 22, WHITE), oval(0, 24, 17, 14, SKINS[seat]), smile(0, 25))
    return (*body(seat, COLOURS[seat], WHITE), *helmet)


def _flag(seat: str) -> Drawing:
    return (
        limb("M -30 -42 L -30 42", WHITE, 2),
        Shape("M -28 40 C -6 50 14 30 38 40 L 38 -6 C 14 -16 -6 4 -28 -6 Z", COLOURS[seat]),
        Placed(emblem(seat, WHITE), 4, 17, 0.34),
    )


def _side_by_side(pictures: list[Drawing]) -> Placed:
    step = 76 / len(pictures)
    scale = min(0.72, step / 66)
    return Placed([Placed(p, step * (n + 0.5) - 38, 6, scale) for n, p in enumerate(pictures)])


def _numbered(number: int | None) -> Drawing:
    return (box(0, 0, 60, 60, 10, "#c92a2a"), Label(str(number), 0, 0, 50, WHITE, 50))


def _look(space: Space) -> Look:
    if space.kind == "pit":
        rim = blob(around(*[80, 72] * 9), _PIT, None)
        return Look(19, (disc(0, 0, 50, _PIT, None), Placed(_MONSTER, 0, 6)), AT_FOOT, under=(rim,))
    if space.kind == "start":
        ships: list[Drawing] = [
            (*rocket(COLOURS[seat]), Placed(emblem(seat), 0, 8, 0.34)) for seat in space.seats
        ]
        return Look(24, (disc(0, 0, 50, CREAM), _side_by_side(ships)), AT_FOOT)
    if space.kind == "finish":
        rings = (disc(0, 0, 50, COLOURS[space.seats[0]]), disc(0, 0, 43, TINTS[space.seats[0]], None))
        return Look(21, (*rings, _side_by_side([_flag(seat) for seat in space.seats])), AT_FOOT)
    if space.kind == "red":
        return Look(14, (disc(0, 0, 50, "#c92a2a"), Label(str(space.number), 0, 8, 66, WHITE, 70)), AT_FOOT)
    if space.sends is not None:
        side = -1 if space.kind == "yellow" else 1
        sign = (
            Placed(_ARROW, side * 60, 0, 0.4, -side * 90),
            Placed(_numbered(space.sends), side * 116, 0, 1.1),
        )
        return Look(
            13, (*sign, disc(0, 0, 50, {"yellow": COLOURS["yellow"], "green": "#6fd08a"}[space.kind]))
        )
    if space.kind == "white":
        return Look(13, (disc(0, 0, 50, WHITE), disc(0, 0, 42, None)))
    return Look(12, (disc(0, 0, 50, "#b5d4f5"),))


def _sign(text: str, x: float, y: float, turn: float) -> Placed:
    plate = box(0, 0, 6 * len(translate(text)) + 12, 15, 7.5, WHITE)._replace(width=0.8)
    return Placed((plate, Label(text, 0, 0, 10.5)), x, y, turn=turn)


def _cliff(name: str, colour: str, pictures: tuple[Drawing, Drawing], height: float, side: int) -> Drawing:
    """Along one edge of the page, drawn from that edge: `side` is the way into the board."""
    edge = [(side * (_SIDE - 5 * (n % 2)), height * n / 18) for n in range(19)]
    low, high = FOOT + 22, height - _SEA - 20
    middle = (low + high) / 2
    rows = [y for n in range(int((high - middle - 72) // 38) + 1) for y in (low + 38 * n, high - 38 * n)]
    return (
        polygon([(0, 0), *edge, (0, height)], colour, None),
        *(Placed(pictures[n // 2 % 2], side * 17, y, 0.31) for n, y in enumerate(rows)),
        _sign(name, side * 16, middle, side * 90),
    )


def _landmarks(width: float, height: float) -> Drawing:
    shore, waves = height - _SEA, round(width / 24)
    step = width / waves
    crests = " ".join(
        f"C {step * (n + 0.4)} {shore - 7} {step * (n + 0.6)} {shore + 7} {step * (n + 1)} {shore}"
        for n in range(waves)
    )
    return (
        Placed(_cliff(N_("Cyclone Canyon"), "#ffc48c", (_CYCLONE, _CYCLONE), height, 1)),
        Placed(_cliff(N_("Magnetic Mountain"), "#bfe6d4", (_PEAK, _MAGNET), height, -1), width),
        Shape(f"M 0 {height} L 0 {shore} {crests} L {width} {height} Z", "#7fd0f0", None),
        stroke(f"M 0 {shore} {crests}", WHITE, 2),
        *(
            Placed(_FISH, width * n / 12, height - 12 - n % 2 * 2, 0.2, mirrored=n > 6)
            for n in (1, 2, 3, 4, 8, 9, 10, 11)
        ),
        _sign(N_("Alpha Sea"), width / 2, height - 13, 0),
    )


def _token(token: Move) -> Card:
    if isinstance(token, Bump):
        return seat_card(token.seat, _astronaut(token.seat))
    if isinstance(token, Finish):
        return Card(
            N_("Finish: {colour}", colour=NOUNS[token.seat]), _flag(token.seat), TINTS[token.seat], token.seat
        )
    if isinstance(token, Fall):
        return Card(N_("Monster Pit"), _MONSTER, "#d3c2ee")
    return Card(N_("Edge"), (Placed(_CYCLONE, -22, 0, 0.66), Placed(_PEAK, 26, 0, 0.62)), "#ffe0c2")


def _arrows(*turns: float) -> Drawing:
    """Spreading from one point."""
    thin = (line((0, 0), (0, 30), width=9), polygon([(0, 50), (15, 28), (-15, 28)], INK))
    return [Placed(thin, turn=turn) for turn in turns]


PRINT_ART = PrintArt(
    BoardDesign(
        pitch=44,
        margins=Margins(70, 48, 58),
        ground="#ebe2fa",
        path=((INK, 1.3),),
        look=_look,
        scenery=((_CRATER, 11), (star("#ffe680"), 8)),
        landmarks=_landmarks,
        wild=Margins(78, _SEA + 5, FOOT + 3),
        names=(
            N_("Start-RY"),
            N_("Start-GB"),
            N_("Pit-left"),
            N_("Monster-Pit"),
            N_("Pit-right"),
            *(N_("Red-{number}", number=number) for number in range(1, 6)),
            *(N_("{colour}-finish", colour=NOUNS[seat]) for seat in SEATS),
        ),
    ),
    pieces=tuple(seat_card(seat, _astronaut(seat)) for seat in SEATS),
    token=_token,
    on_tap_card=(Fall(), GoOffEdge(), *map(Finish, SEATS)),
    rules=(
        (
            Finish("red"),
            N_(
                "Start on the circle of your colour. The first to spin straight begins. Land on your own "
                "finish to win. Anyone else's finish sends you back to your start."
            ),
        ),
        (
            Bump("red"),
            N_(
                "Spin, and go one dot that way along a line. Straight is toward the Alpha Sea, left "
                "toward Cyclone Canyon, and right toward Magnetic Mountain. Diagonal goes upward only. "
                "With no line that way, stay where you are."
            ),
        ),
        (Bump("green"), N_("Land on another player, and they go back to their start.")),
        (Fall(), N_("If your line leads into the Monster Pit, you fall in and go back to your start.")),
        (
            GoOffEdge(),
            N_(
                "Left on a yellow dot, or right on a green one, throws you to the red dot with the same "
                "number."
            ),
        ),
    ),
    faces={
        "straight": Card(N_("Straight"), _ARROW, "#a9e0f5"),
        "left": Card(N_("Left"), (Placed(_ARROW, turn=90),), "#ffe27a"),
        "right": Card(N_("Right"), (Placed(_ARROW, turn=-90),), "#b4e8bd"),
        "diagonal": Card(N_("Diagonal"), (Placed(_arrows(45, -45), 0, -26, 1.4),), "#ffc9c2"),
        "any": Card(N_("Any way"), _arrows(0, 90, 180, 270), "#e0d2fa"),
    },
)
