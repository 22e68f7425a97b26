"""Saves the game on the table, and catches up after the card has been full or read-only."""

from pi_companion.history.records import replayed
from pi_companion.history.summaries import summarise
from pi_companion.session.snapshot import CurrentGame
from pi_companion.storage.games import OVER, PLAYING, SavedGame, Standing
from pi_companion.storage.journal import Journal


def save(journal: Journal, game: CurrentGame) -> CurrentGame:
    """Saves all that the journal lacks of the game, or raises NotSaved and saves none of it."""
    referee, game_id = game.referee, game.id
    standing = Standing(OVER, referee.turns.winner, summarise(referee)) if referee.over else Standing(PLAYING)
    lines = [str(move) for move in referee.moves(game.saved or 0)]
    if game_id is None or game.saved is None:
        game_id = journal.games.create(
            referee.setup, game.cast, lines, standing, follows=game.follows, replacing=game_id
        )
    else:
        journal.games.append(game_id, game.saved, lines, standing)
    return game._replace(id=game_id, saved=referee.length)


def resume(journal: Journal, saved: SavedGame) -> CurrentGame:
    referee = replayed(journal, saved)
    return CurrentGame(referee, saved.cast, saved.follows, saved.id, referee.length)
