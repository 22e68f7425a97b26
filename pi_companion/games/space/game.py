"""Lost in Space, put together."""

from importlib import import_module

from pi_companion.games import words as shared
from pi_companion.games.art import Art
from pi_companion.games.game import Game, Words
from pi_companion.games.moves import Throw
from pi_companion.games.rules import OPENING, Rules, Setup
from pi_companion.games.space import announcements, art, phases, words
from pi_companion.games.space.boards import BOARDS
from pi_companion.games.space.events import Blocked, Bumped, Fell, WentOffEdge
from pi_companion.games.space.moves import MOVES, Spin
from pi_companion.games.space.page_texts import ON_PAGE
from pi_companion.games.space.places import describe
from pi_companion.games.space.rulings import RULINGS
from pi_companion.games.space.state import SPINNER, allows_seats, spinner_of, start, to_json
from pi_companion.games.space.tabletop import TABLETOP
from pi_companion.languages import N_


def _spins(setup: Setup) -> dict[Throw, float]:
    sections = spinner_of(setup.board)
    return {Spin(shows): sum(size for other, size in sections if other == shows) for shows, _ in sections}


SPACE = Game(
    "space",
    Rules(
        start,
        MOVES,
        to_json,
        phases.WITHOUT_MAP,
        phases.WITH_MAP,
        first_phase=OPENING,
        throws=_spins,
        spinner=SPINNER,
        allows_seats=allows_seats,
    ),
    TABLETOP,
    Words(
        N_("Lost in Space"),
        announcements.announce,
        announcements.recall,
        words.NOUNS,
        RULINGS,
        instead={
            shared.STARTS: words.STARTS,
            shared.NO_SUCH_SEATS: words.NO_TWO_PLAYERS,
        },
        tallies={Fell: N_("Pit falls")},
        place_name=announcements.place_name,
        on_page=ON_PAGE,
        describe=describe,
        story=words.STORY,
        nearly=words.NEARLY,
        awards={
            Fell: words.AWARD_PIT,
            Bumped: words.AWARD_BUMPED,
            WentOffEdge: words.AWARD_EDGE,
            Blocked: words.AWARD_BLOCKED,
        },
    ),
    Art(art.PICTURES, art.CUES, ground="#171d3a", lines="#6a76b4"),
    BOARDS,
    player=lambda: import_module(f"{__package__}.computer").PLAYER,
    print_art=lambda: import_module(f"{__package__}.print_art").PRINT_ART,
)
