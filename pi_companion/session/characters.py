"""Whose a tapped token is, in a game whose real tokens show characters rather than colours.

Each set of tags is enrolled under a seat, and remembers which character it shows. The record says who plays
that character.
"""

from collections.abc import Mapping

from pi_companion.games.game import AnyGame
from pi_companion.games.moves import Move
from pi_companion.referee.cast import Cast


def character_sets(game: AnyGame) -> dict[str, tuple[Move, ...]]:
    """By the seat that each is enrolled under."""
    return {
        each.label.seat: each.tokens for each in game.tabletop.tokens if each.label.seat and each.characters
    }


def as_cast(game: AnyGame, token: Move, shown: Mapping[str, str], cast: Cast) -> Move:
    """The same token in the set of whoever plays its character. `shown` is each set's character."""
    sets = character_sets(game)
    owners = _owners(list(sets), shown, cast.characters)
    for enrolled_as, tokens in sets.items():
        if token in tokens:
            return sets[owners[enrolled_as]][tokens.index(token)]
    return token


def _owners(seats: list[str], shown: Mapping[str, str], characters: Mapping[str, str]) -> dict[str, str]:
    """A different seat for each set. One whose character nobody plays keeps its own seat, if that is free."""
    players = {character.casefold(): seat for seat, character in characters.items()}
    owners = {seat: player for seat in seats if (player := players.pop(shown.get(seat, "").casefold(), None))}
    owners |= {seat: seat for seat in seats if seat not in owners and seat not in owners.values()}
    spare = (seat for seat in seats if seat not in owners.values())
    return owners | dict(zip([seat for seat in seats if seat not in owners], spare, strict=True))
