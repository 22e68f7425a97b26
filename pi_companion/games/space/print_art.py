"""Lost in Space on paper: a lilac planet, between a canyon, a mountain and a sea."""

from pi_companion.boards.board import Space
from pi_companion.games.drawing import INK, WHITE, Drawing, Label, Placed, figures_beside
from pi_companion.games.moves import Move
from pi_companion.games.print_art import (
    AT_FOOT,
    FOOT,
    TINTS,
    BoardDesign,
    Card,
    Look,
    Margins,
    PrintArt,
    seat_card,
)
from pi_companion.games.space.rules.model import Bump, Fall, Finish, GoOffEdge
from pi_companion.games.words import NOUNS
from pi_companion.languages import N_
from pi_companion.seats import SEATS

figure = figures_beside(__file__)

#: The depth of the sea, and the width of the canyon and the mountain.
_SEA = 27
_SIDE = 36


def _look(space: Space) -> Look:
    ground = figure(f"space-{space.kind}")
    if space.kind == "pit":
        return Look(19, [ground, Placed([figure("pit")], 0, 6)], AT_FOOT, under=figure("pit-rim"))
    if space.kind == "start":
        return Look(24, [ground, *_for_each_seat("rocket", space)], AT_FOOT)
    if space.kind == "finish":
        return Look(21, [figure(f"space-finish-{space.seats[0]}"), *_for_each_seat("finish", space)], AT_FOOT)
    if space.kind == "red":
        return Look(14, [ground, Label(str(space.number), 0, 8, 66, WHITE, 70)], AT_FOOT)
    if space.sends is not None:
        side, arrow = (-1, "left") if space.kind == "yellow" else (1, "right")
        number: Drawing = [figure("number-plate"), Label(str(space.sends), 0, 0, 50, WHITE, 50)]
        return Look(
            13, [Placed([figure(arrow)], side * 60, 0, 0.4), Placed(number, side * 116, 0, 1.1), ground]
        )
    return Look(13 if space.kind == "white" else 12, [ground])


def _for_each_seat(name: str, space: Space) -> Drawing:
    """Side by side."""
    step = 76 / len(space.seats)
    scale = min(0.72, step / 66)
    figures = (figure(f"{name}-{seat}") for seat in space.seats)
    return [Placed([each], step * (n + 0.5) - 38, 6, scale) for n, each in enumerate(figures)]


def _sign(text: str, x: float, y: float, turn: float) -> Placed:
    return Placed([figure("sign"), Label(text, 0, 0, 10.5, room=98)], x, y, turn=turn)


def _cliff(name: str, ground: str, dotted_with: tuple[str, str], height: float, side: int) -> Drawing:
    """Along one edge of the page, drawn from that edge: `side` is the way into the board."""
    low, high = FOOT + 22, height - _SEA - 20
    middle = (low + high) / 2
    rows = [y for n in range(int((high - middle - 72) // 38) + 1) for y in (low + 38 * n, high - 38 * n)]
    return (
        Placed([figure(ground)._replace(stretched=(_SIDE, height))], side * _SIDE / 2, height / 2),
        *(Placed([figure(dotted_with[n // 2 % 2])], side * 17, y, 0.31) for n, y in enumerate(rows)),
        _sign(name, side * 16, middle, side * 90),
    )


def _landmarks(width: float, height: float) -> Drawing:
    with_waves = _SEA + 5
    return (
        Placed(_cliff(N_("Cyclone Canyon"), "canyon", ("cyclone", "cyclone"), height, 1)),
        Placed(_cliff(N_("Magnetic Mountain"), "mountain", ("peak", "magnet"), height, -1), width),
        Placed([figure("sea")._replace(stretched=(width, with_waves))], width / 2, height - with_waves / 2),
        *(
            Placed([figure("fish")], width * n / 12, height - 12 - n % 2 * 2, 0.2, mirrored=n > 6)
            for n in (1, 2, 3, 4, 8, 9, 10, 11)
        ),
        _sign(N_("Alpha Sea"), width / 2, height - 13, 0),
    )


def _token(token: Move) -> Card:
    if isinstance(token, Bump):
        return seat_card(token.seat, figure(f"astronaut-{token.seat}"))
    if isinstance(token, Finish):
        seat = token.seat
        return Card(N_("Finish: {colour}", colour=NOUNS[seat]), figure(f"finish-{seat}"), TINTS[seat], seat)
    if isinstance(token, Fall):
        return Card(N_("Monster Pit"), figure("pit"), "#d3c2ee")
    return Card(N_("Edge"), figure("edge"), "#ffe0c2")


PRINT_ART = PrintArt(
    BoardDesign(
        pitch=44,
        margins=Margins(70, 48, 58),
        ground="#ebe2fa",
        path=((INK, 1.3),),
        look=_look,
        scenery=((figure("crater"), 11), (figure("star"), 8)),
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
    pieces=tuple(seat_card(seat, figure(f"astronaut-{seat}")) for seat in SEATS),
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
        "straight": Card(N_("Straight"), figure("straight"), "#a9e0f5"),
        "left": Card(N_("Left"), figure("left"), "#ffe27a"),
        "right": Card(N_("Right"), figure("right"), "#b4e8bd"),
        "diagonal": Card(N_("Diagonal"), figure("diagonal"), "#ffc9c2"),
        "any": Card(N_("Any way"), figure("any"), "#e0d2fa"),
    },
)
