"""What the other saved games say of a game's players. The box remarks on nothing else."""

from collections.abc import Iterable, Mapping
from itertools import takewhile
from typing import NamedTuple

from pi_companion.games.registry import GAMES
from pi_companion.games.rules import Setup
from pi_companion.history import summaries
from pi_companion.history.records import title_of
from pi_companion.referee.cast import Cast
from pi_companion.storage.games import OVER, SavedGame
from pi_companion.storage.journal import Journal

#: The roll, or the spin, that is worth a word.
MILESTONE = 100
#: A run of wins, and the game before a rematch, are looked for among so many games.
_LATEST = 12


class Memories(NamedTuple):
    """Each is by seat. Only a named person has a first win or a count, since anyone may play a colour."""

    #: How many of the latest finished games they have won in a row.
    runs: Mapping[str, int] = {}
    never_won: frozenset[str] = frozenset()
    #: The rolls so far, or in a game with a spinner the spins, of those who are short of the milestone.
    throws: Mapping[str, int] = {}
    #: Who won the last finished game, if that was this game with these players.
    last_winner: str | None = None


def recall(journal: Journal, game_id: int | None, setup: Setup, cast: Cast) -> Memories:
    """It reads one game at a time, and no further back than it must: the whole history for a newcomer."""
    finished = [it for it in journal.games.recent(_LATEST) if it.status == OVER and it.id != game_id]
    runs = {seat: _run(finished, cast.player(seat)) for seat in setup.seats if seat not in cast.computers}
    others = (saved for saved in journal.games.recent() if saved.id != game_id)
    people = cast.people
    never_won, throws = frozenset(people), dict.fromkeys(people, 0)
    while (never_won or throws) and (saved := next(others, None)):
        never_won = frozenset(seat for seat in never_won if not _has_won(saved, people[seat]))
        if _is_thrown_alike(saved.game, setup.game):
            totals = {seat: count + _throws(journal, saved, people[seat]) for seat, count in throws.items()}
            throws = {seat: count for seat, count in totals.items() if count < MILESTONE}
    last_winner = _rematch(finished[0], setup, cast) if finished else None
    return Memories(runs, never_won, throws, last_winner)


def _has_won(saved: SavedGame, player: str) -> bool:
    return saved.winner is not None and saved.cast.seat_of(player, saved.seats) == saved.winner


def _run(finished: Iterable[SavedGame], player: str) -> int:
    return len(list(takewhile(lambda saved: _has_won(saved, player), finished)))


def _is_thrown_alike(saved_game: str, game: str) -> bool:
    """Whether both have a die, or both a spinner."""
    return saved_game in GAMES and bool(GAMES[saved_game].rules.spinner) == bool(GAMES[game].rules.spinner)


def _throws(journal: Journal, saved: SavedGame, name: str) -> int:
    """A game that cannot be counted is taken to have passed the milestone."""
    if (seat := saved.cast.seat_of(name, saved.seats)) is None:
        return 0
    summary = saved.summary or summaries.of_saved(journal, saved)
    return MILESTONE if summary.obstacle else summary.throws.get(seat, 0)


def _rematch(last: SavedGame, setup: Setup, cast: Cast) -> str | None:
    seats = {seat: cast.seat_of(last.cast.player(seat), setup.seats) for seat in last.seats}
    is_same_game = last.game == setup.game and title_of(last) == GAMES[setup.game].title_on(setup.board_name)
    is_rematch = is_same_game and set(seats.values()) == set(setup.seats)
    return seats.get(last.winner or "") if is_rematch else None
