"""A Bug's Life on paper: a meadow, with four beetles of our own and a common grasshopper."""

from pi_companion.boards.board import Space
from pi_companion.games.bugs.rules.model import Leaf, ReachColony, Rob, kind_of
from pi_companion.games.drawing import Drawing, Label, Placed, figures_beside
from pi_companion.games.moves import Move
from pi_companion.games.print_art import (
    AT_FOOT,
    TINTS,
    BoardDesign,
    Card,
    Look,
    Margins,
    PrintArt,
    seat_card,
    shared_figure,
)
from pi_companion.games.words import NOUNS
from pi_companion.languages import N_
from pi_companion.seats import SEATS

figure = figures_beside(__file__)

_SAND, _CREAM = "#ffe6b8", "#fffaea"


def _look(space: Space) -> Look:
    ground = figure(f"space-{space.kind}")
    if space.kind == "leaf":
        # A leaf token hides the middle, so the name is repeated on a tag beside it.
        return Look(16, [ground, Label(space.name, 0, 0, 36, room=76)], (52, -47))
    if space.kind == "colony":
        return Look(33, [ground, Placed([figure("colony")], 0, 3, 0.84)], AT_FOOT)
    return Look(14, [ground])


def _landmarks(width: float, height: float) -> Drawing:
    hopper = Placed([figure("hopper")], -32, -1, 0.42)
    area = (figure("hoppers-area"), hopper, Label(N_("Hopper"), 22, 15, 9, room=60))
    march = (
        Placed([figure(f"beetle-{seat}")], 20 + 29 * n, 22 + 8 * (n % 2), 0.3, 20 * (n % 2) - 10)
        for n, seat in enumerate(SEATS)
    )
    return (Placed(area, width - 61, 28), *march)


def _token(token: Move) -> Card:
    if isinstance(token, Rob):
        return seat_card(token.seat, figure(f"beetle-{token.seat}"))
    if isinstance(token, Leaf):
        return _leaf(kind_of(token.leaf))._replace(back=figure("leaf-back"), corners=(2, 44, 2, 44))
    return Card(N_("Colony"), figure("colony"), _SAND)


def _leaf(kind: str) -> Card:
    if kind in SEATS:
        return Card(N_("Food: {colour}", colour=NOUNS[kind]), figure(f"food-{kind}"), TINTS[kind], kind)
    return Card(N_("Hopper") if kind == "hopper" else N_("Splat"), figure(kind), _CREAM)


PRINT_ART = PrintArt(
    BoardDesign(
        pitch=46,
        margins=Margins(30, 26, 74),
        ground="#f4f6cf",
        path=(("#7d5632", 10), ("#dcb583", 8)),
        look=_look,
        scenery=(
            (figure("sunflower"), 25),
            (figure("butterfly"), 24),
            (shared_figure("toadstool"), 22),
            (figure("lilac-flower"), 22),
            (shared_figure("snail"), 18),
            (shared_figure("tuft"), 7),
            (shared_figure("blossom"), 6),
        ),
        landmarks=_landmarks,
        wild=Margins(3, 3, 52),
        names=(N_("Colony"),),
    ),
    pieces=tuple(seat_card(seat, figure(f"beetle-{seat}")) for seat in SEATS),
    token=_token,
    on_tap_card=(ReachColony(),),
    rules=(
        (
            ReachColony(),
            N_(
                "Leave out the food of anyone who is not playing. Mix the other leaves, and lay them face "
                "down on the leaf spaces. Start on the colony, the youngest first. Get back there with "
                "your five food leaves to win."
            ),
        ),
        (
            Rob("red"),
            N_(
                "Walk the whole roll, along any path, without turning round. If you land on a leaf, turn "
                "it over."
            ),
        ),
        (Leaf("red1"), N_("Keep your own food. Someone else's stays there, face up.")),
        (
            Leaf("hopper1"),
            N_(
                "A new Hopper takes one of your food leaves. If you have none, go back three spaces. A "
                "Hopper who is already face up gives one back."
            ),
        ),
        (
            Leaf("splat1"),
            N_(
                "A new splat lets you send one of another player's food leaves to Hopper. After that it "
                "does nothing."
            ),
        ),
    ),
)
