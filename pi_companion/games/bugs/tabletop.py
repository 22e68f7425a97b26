"""What tokens and the knob mean in A Bug's Life, and what there is to tell."""

from collections.abc import Iterator, Sequence

from pi_companion.games import words as shared
from pi_companion.games.bugs import phases, tags, words
from pi_companion.games.bugs.move_list import MoveList, is_unseen, retell, ways_back
from pi_companion.games.bugs.moves import NOBODY, NONE, Leaf, ReachColony, Rob, TaggedLeaf
from pi_companion.games.bugs.refusals import why_not
from pi_companion.games.bugs.repair_menu import corrections
from pi_companion.games.bugs.score import score
from pi_companion.games.bugs.state import State, kind_of, leaves_of
from pi_companion.games.messages import Message, Wording
from pi_companion.games.moves import Go, Move
from pi_companion.games.rules import READY
from pi_companion.games.tabletop import Choice, Marker, Progress, Tabletop, TokenSet
from pi_companion.seats import SEATS


def _leaf_tokens(label: Message, kind: str) -> TokenSet:
    return TokenSet(label, tuple(map(Leaf, leaves_of(kind))), shows_character=kind in SEATS)


#: The printed rules name only Flik, so these are the film's likeliest. The page takes any other.
CHARACTERS = ("Flik", "Atta", "Dot", "Francis", "Heimlich", "Slim", "Rosie", "Dim", "Gypsy", "Manny")
TOKENS = (
    *(_leaf_tokens(words.TOKEN_FOOD(seat), seat) for seat in SEATS),
    _leaf_tokens(words.TOKEN_HOPPER(), "hopper"),
    _leaf_tokens(words.TOKEN_SPLAT(), "splat"),
    TokenSet(words.TOKEN_COLONY(), (ReachColony(),)),
    *(TokenSet(shared.TOKEN_SEAT(seat), (Rob(seat),)) for seat in SEATS),
)
_PROMPTS = {
    phases.WALKING: words.NOW_WALKING,
    phases.SPLAT: words.SPLAT,
    phases.WHICH_WAY: words.WHICH_WAY,
    phases.WHICH_LEAF: words.WHICH_LEAF,
    phases.WHICH_WAY_BACK: words.WHICH_WAY_BACK,
}


def meanings(phase: str, state: State, token: Move, legal: Sequence[Move]) -> Sequence[Move]:
    """While choosing a way, a token picks out the moves that can end on it, so a child may walk first."""
    if phase in (phases.WHICH_WAY, phases.WHICH_WAY_BACK) and isinstance(token, Leaf | Rob | ReachColony):
        return [way for way in legal if isinstance(way, Go) and _may_lie_on(state, token, way.place)]
    readings: Sequence[Move] = [token]
    if isinstance(token, Leaf) and token.leaf != NONE:
        readings = tags.readings(state, token.leaf)
    possible = [move for move in readings if move.plain in legal and isinstance(move, Leaf)]
    return list(_by_look(state, possible).values()) or readings[:1]


def _may_lie_on(state: State, token: Leaf | Rob | ReachColony, place: str) -> bool:
    """The player's own piece may be at the end of any way."""
    if isinstance(token, ReachColony):
        return place == state.setup.the_only("colony")
    if isinstance(token, Rob):
        return token.seat == state.turns.actor or (
            token.seat in state.bugs and state.bugs[token.seat].at == place
        )
    leaves = {move.leaf for move in tags.readings(state, token.leaf)}
    return state.found.get(place) in leaves or (
        is_unseen(state, place) and not leaves.isdisjoint(state.face_down)
    )


def choices(phase: str, state: State, legal: Sequence[Move]) -> Sequence[Choice]:
    ways = [move for move in legal if isinstance(move, Go)]
    if phase == phases.SPLAT:
        robs = [move for move in legal if isinstance(move, Rob)]
        return [
            Choice(words.PICK_SPARE() if rob.seat == NOBODY else words.PICK_ROB(rob.seat), rob)
            for rob in robs
        ]
    if phase == phases.WHICH_WAY_BACK:
        return ways_back(state, ways)
    if phase == phases.WHICH_WAY:
        return MoveList(state).choices(ways)
    return [Choice(label, move) for label, move in _by_look(state, legal).items()]


def untagged(move: Move) -> Move:
    """A leaf that is picked from a list shows no tag."""
    return TaggedLeaf(move.leaf, NONE) if isinstance(move, Leaf) and move.leaf != NONE else move


def _by_look(state: State, reports: Sequence[Move]) -> dict[Message, Move]:
    """Real leaves have no numbers, so of those that look alike the first stands for all."""
    by_look: dict[Message, Move] = {}
    for move in sorted(reports, key=lambda move: _report(state, move)[0]):
        by_look.setdefault(_report(state, move)[1], move)
    return by_look


def _report(state: State, move: Move) -> tuple[int, Message]:
    """Its place in the list, and its label."""
    if not isinstance(move, Leaf):
        return 0, words.PICK_COLONY(state.turns.actor)
    if move.leaf == NONE:
        return 8, words.PICK_NO_LEAF()
    kind, face_up = kind_of(move.leaf), move.leaf in state.face_up
    if kind == state.turns.actor:
        return 1 if face_up else 2, words.PICK_FOOD(kind)
    if kind == "hopper":
        return 3, words.PICK_HOPPER_UP() if face_up else words.PICK_HOPPER()
    if kind == "splat":
        return 4, words.PICK_SPLAT_UP() if face_up else words.PICK_SPLAT()
    return (7, words.PICK_FOOD_UP(kind)) if face_up else (6, words.PICK_FOOD(kind))


def prompt(phase: str, state: State) -> Message:
    if phase == READY:
        return shared.NEXT(state.turns.next)
    return _PROMPTS[phase](state.turns.actor, number=state.roll)


def whereabouts(state: State) -> Iterator[Message]:
    for seat, bug in state.bugs.items():
        if bug.at:
            yield shared.IS_AT(seat, place=bug.at)
        yield words.IS_HOLDING(seat, number=len(bug.food))
        yield words.IS_WITH_HOPPER(seat, number=len(bug.with_hopper))
    for seat in state.bugs:
        yield from _face_up(state, seat, words.IS_FOOD_UP, words.IS_FOOD_AT)
    yield from _face_up(state, "hopper", words.IS_HOPPER_UP, words.IS_HOPPER_AT)
    yield from _face_up(state, "splat", words.IS_SPLAT_UP, words.IS_SPLAT_AT)
    yield words.IS_FACE_DOWN(number=len(state.face_down))


def _face_up(state: State, kind: str, count: Wording, lies_at: Wording) -> Iterator[Message]:
    owner = kind if kind in SEATS else None
    yield count(owner, number=sum(kind_of(leaf) == kind for leaf in state.face_up))
    yield from (
        lies_at(owner, place=space) for space, leaf in state.found.items() if leaf and kind_of(leaf) == kind
    )


def markers(state: State) -> tuple[Marker, ...]:
    def marker(space: str, leaf: str | None) -> Marker:
        if leaf is None:
            return Marker("no-leaf", space)
        kind = kind_of(leaf)
        return Marker("food", space, kind) if kind in SEATS else Marker(f"{kind}-up", space)

    leaves = [marker(space, leaf) for space, leaf in state.found.items()]
    return (*leaves, *(Marker(seat, bug.at) for seat, bug in state.bugs.items() if bug.at))


def progress(state: State, seat: str) -> Progress:
    food = len(state.bugs[seat].food)
    return Progress(food, words.PROGRESS(seat, number=food))


LESSONS = (words.LESSON_COLONY(), words.LESSON_LEAVES(), words.LESSON_GOAL())
TABLETOP = Tabletop(
    choices,
    why_not,
    prompt,
    TOKENS,
    meanings,
    whereabouts,
    markers,
    progress,
    corrections,
    LESSONS,
    untagged,
    score=score,
    retell=retell,
    tapping_lesson=words.LESSON_TELLING(),
    characters=CHARACTERS,
    used_tokens=lambda state: map(Leaf, state.tags.values()),
)
