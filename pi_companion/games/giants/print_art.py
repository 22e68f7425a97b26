"""Land of the Giants on paper: a garden, seen by someone very small."""

from pi_companion.boards.board import Space
from pi_companion.games.drawing import Drawing, Placed, figures_beside
from pi_companion.games.giants.rules.model import EQUIPMENT, WEAPONS, Catch, ReachShip, Take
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
    shared_figure,
)
from pi_companion.languages import N_
from pi_companion.seats import SEATS

figure = figures_beside(__file__)

_GROUNDS = {"ship": "#c9f1f4", "lab": "#cdbdf0", "equipment": "#ffe9a8", "weapon": "#ffd9e4"}
_RADII = {"plain": 14, "weapon": 25, "equipment": 32, "ship": 33, "lab": 34}
_GIANTS = (figure("giant"), figure("second-giant"))
_CAPTIONS = {
    "fuel": N_("Fuel"),
    "material": N_("Material"),
    "electronics": N_("Electronics"),
    "provisions": N_("Provisions"),
    "pin": N_("Pin"),
    "match": N_("Match"),
    "pen": N_("Pen"),
    "ship": N_("Ship"),
}


def _landmarks(width: float, height: float) -> Drawing:
    """Both Giants peer over the foot of the page, at a crew who run away."""
    giants = (Placed([giant], width - 36 - 56 * n, -1, 0.66) for n, giant in enumerate(_GIANTS))
    crew = (Placed([figure(f"mover-{seat}")], 22 + 28 * n, 17, 0.26, 8) for n, seat in enumerate(SEATS))
    return (*giants, *crew)


def _look(space: Space) -> Look:
    radius, ground = _RADII[space.kind], figure(f"space-{space.kind}")
    if space.kind == "plain":
        return Look(radius, [ground])
    return Look(radius, [ground, Placed([figure(space.holds or space.kind)], 0, 5, 0.74)], AT_FOOT)


def _card(thing: str) -> Card:
    kind = "equipment" if thing in EQUIPMENT else "weapon" if thing in WEAPONS else thing
    return Card(_CAPTIONS[thing], figure(thing), _GROUNDS[kind])


def _token(token: Move) -> Card:
    if isinstance(token, Catch):
        return seat_card(token.seat, figure(f"mover-{token.seat}"))
    return _card(token.item if isinstance(token, Take) else "ship")


PRINT_ART = PrintArt(
    BoardDesign(
        pitch=33.7,
        margins=Margins(40, 30, 66),
        ground="#cdeaa8",
        path=(("#7d5632", 11), ("#dcb583", 9)),
        look=_look,
        scenery=(
            (figure("daisy"), 24),
            (shared_figure("toadstool"), 24),
            (shared_figure("snail"), 22),
            (figure("pink-flower"), 20),
            (figure("clover"), 12),
            (shared_figure("tuft"), 7),
            (shared_figure("blossom"), 5),
        ),
        landmarks=_landmarks,
        wild=Margins(3, 3, FOOT + 3),
        names=(*_CAPTIONS.values(), N_("Lab")),
    ),
    pieces=(
        *(seat_card(seat, figure(f"mover-{seat}")) for seat in SEATS),
        *(Card(N_("Giant"), giant, _GROUNDS["lab"]) for giant in _GIANTS),
    ),
    token=_token,
    on_tap_card=(ReachShip(),),
    rules=(
        (
            ReachShip(),
            N_(
                "Everyone starts on the ship with a Start Weapon, and both Giants start in the Lab. Bring "
                "all four kinds of equipment back to the ship to win."
            ),
        ),
        (
            Catch("red"),
            N_(
                "On your turn, go up to the number rolled with your Mover, a Giant, or both. With both, "
                "the Giant goes first and they go equally far. A Mover cannot pass a Giant."
            ),
        ),
        (Take("fuel"), N_("Stop in an equipment area to pick up a piece. You can carry one at a time.")),
        (
            Catch("green"),
            N_(
                "A Giant needs the exact roll to land on a Mover. An unarmed Mover is captured: it drops "
                "its load and goes to the Lab, until it rolls a 1 or a 6."
            ),
        ),
        (
            Take("pin"),
            N_(
                "A weapon sends the Giant back to the Lab, and is used up. The ship gives your Start "
                "Weapon back. The pin, the match and the pen each need the exact roll, and you may hold "
                "one of them."
            ),
        ),
    ),
    counters=(
        *(_card(item) for item in EQUIPMENT for _ in SEATS),
        *(Card(N_("Start Weapon"), figure("start-weapon"), TINTS[seat], seat) for seat in SEATS),
        *map(_card, WEAPONS),
    ),
)
