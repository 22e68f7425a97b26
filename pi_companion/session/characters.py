"""Whose a tapped token is, in a game whose bought tokens show characters rather than colours.

Each set of tags is stored under a seat, with the character that it shows, and the record says who plays that
character. A set with no character, such as one that we print, is that seat's own.
"""

from collections.abc import Mapping

from pi_companion.games.game import AnyGame
from pi_companion.games.moves import Move
from pi_companion.games.tabletop import TokenSet
from pi_companion.session.events import WhoPlays
from pi_companion.session.snapshot import CurrentGame
from pi_companion.storage.preferences import Preferences


def siblings(game: AnyGame, alike: TokenSet) -> list[TokenSet]:
    """The sets of the same kind of thing, one for each character."""
    return [each for each in game.tabletop.tokens if each.characters and each.is_seat == alike.is_seat]


def on_offer(game: AnyGame, known: Preferences) -> list[str]:
    """Every character, the likeliest first: those last played, and those on the family's tokens."""
    played, shown = known.characters.get(game.name, {}), known.token_characters.get(game.name, {})
    return [name for name in dict.fromkeys([*played.values(), *shown.values(), *game.characters]) if name]


def as_cast(current: CurrentGame, token: Move, known: Preferences) -> Move | WhoPlays:
    """The same token in the set of whoever plays its character, if anyone does."""
    game = current.referee.game
    alike = game.token_set(token)
    if not (alike and alike.characters):
        return token
    shown, sets = known.token_characters.get(game.name, {}), siblings(game, alike)
    owned = {each.key: _set_of_player(sets, shown.get(each.key), current.cast.characters) for each in sets}
    if own := owned[alike.key]:
        return own.tokens[alike.tokens.index(token)]
    character = shown.get(alike.key, "")
    return WhoPlays(character) if character or alike in owned.values() else token


def _set_of_player(sets: list[TokenSet], character: str | None, cast: Mapping[str, str]) -> TokenSet | None:
    seats = [seat for seat, played in cast.items() if character and played.casefold() == character.casefold()]
    return next((each for each in sets if each.label.seat in seats), None)
