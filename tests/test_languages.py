"""Sentences as they come out in each language."""

import pytest

from pi_companion.boards.files import load_board, shipped
from pi_companion.games import way_words, words
from pi_companion.games.registry import BOARD_RULES, GAMES
from pi_companion.games.rules import Setup
from pi_companion.games.space import words as space
from pi_companion.languages import speaking
from pi_companion.referee.referee import Referee
from pi_companion.show.catalogue import Catalogue


def catalogue_of(board_name):
    board = load_board(shipped()[board_name], BOARD_RULES)
    state = Referee.start(Setup(board.game, ("red", "green"), board)).state
    return Catalogue(GAMES[board.game], state)


@pytest.mark.parametrize(
    ("language", "message", "wanted"),
    [
        ("en", words.IS_AT("red", place="Start-RY"), "Red: Stands at the Red and Yellow start."),
        ("de", words.IS_AT("red", place="Start-RY"), "Rot: Steht auf dem Start von Rot und Gelb."),
        ("fr", words.IS_AT("red", place="B1"), "Rouge : Se trouve sur B1."),
        ("fr", space.GO_PIT(item="toward.up"), "La Fosse ! Vers la Mer ?"),
        ("es", space.GO_WON(item="toward.up"), "¡A ganar! ¿Hacia el Mar, para ganar?"),
    ],
)
def test_each_language_has_its_own_joins_and_marks(language, message, wanted):
    with speaking(language):
        assert catalogue_of("space-crater").announcement(message) == wanted


@pytest.mark.parametrize(
    ("language", "number", "wanted"),
    [
        ("en", 1, "the space 1 from the Lab"),
        ("de", 1, "das Feld einen Schritt vom Labor entfernt"),
        ("de", 3, "das Feld 3 Schritte vom Labor entfernt"),
        ("es", 1, "la casilla a un paso del Laboratorio"),
        ("es", 3, "la casilla a 3 pasos del Laboratorio"),
    ],
)
def test_a_place_counts_its_steps(language, number, wanted):
    with speaking(language):
        assert (
            catalogue_of("giants-garden").phrase(way_words.PLACE_FROM(number=number, place="Lab")) == wanted
        )
