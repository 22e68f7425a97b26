"""The routes of moves, and the questions that tell a walk that has been made from the others."""

from dataclasses import replace
from itertools import islice

import pytest

from benchmarks.games import shipped_board
from benchmarks.generated_boards import generated_board, with_signposts
from pi_companion.games.moves import Stay
from pi_companion.games.rules import Setup
from pi_companion.referee.cast import Cast
from pi_companion.referee.referee import Referee
from pi_companion.session.snapshot import CurrentGame
from pi_companion.show import narration
from pi_companion.show.catalogue import Catalogue
from tests.support.records import after
from tests.support.ways import choosing


def first_list(referee):
    return referee.game.tabletop.choices(referee.phase, referee.state, referee.reports())


def spoken(referee, choices):
    return [Catalogue(referee.game, referee.state).announcement(choice.label) for choice in choices]


def garden(*lines):
    board = replace(shipped_board("giants"), names_printed=False)
    return after(Referee.start(Setup("giants", ("red", "green"), board)), "roll 6", "roll 1", *lines)


def asked(referee, moves):
    questions = referee.game.tabletop.ask(referee.phase, referee.state, moves)
    catalogue = Catalogue(referee.game, referee.state)
    return [(catalogue.scene(label).speech, left) for label, left in questions]


def every_move(referee):
    return [*referee.reports(), *filter(referee.allows, [Stay()])]


def test_the_routes_begin_with_what_can_happen_and_then_have_one_for_each_goal():
    referee = garden("fix red at A3", "fix green at B3", "fix giant Lab B6", "roll 3")
    assert spoken(referee, first_list(referee))[:4] == [
        "Pick up: Walk 3 to the fuel area.",
        "Disarm: Giant near the match area. Walk 3 to Green.",
        "Walk 3 toward the provisions area.",
        "Walk 3 toward the material area.",
    ]


def test_the_first_questions_are_a_word_or_two_and_ask_about_a_giant_first():
    referee = garden("fix red at A7", "fix red carrying fuel", "roll 3")
    assert [words for words, _ in asked(referee, every_move(referee))][:3] == [
        "A Giant?",
        "Ship?",
        "Stayed still?",
    ]


def test_once_the_giant_has_set_the_count_nobody_is_asked_for_it():
    referee = garden("fix red at A7", "roll 3", "giant Lab E1")
    assert not any("step" in words for words, _ in asked(referee, every_move(referee)))


@pytest.mark.parametrize("game", ["giants", "bugs"])
@pytest.mark.parametrize("fitted", [with_signposts, lambda board: board], ids=["signposts", "bare"])
def test_every_yes_leaves_fewer_moves_and_every_move_is_left_by_some(game, fitted):
    def check(referee, moves):
        questions = asked(referee, moves)
        assert {move for _, left in questions for move in left} == set(moves)
        for _, left in questions:
            assert 0 < len(left) < len(moves)
            if len(left) > 1:
                check(referee, left)

    for referee in islice(choosing(fitted(generated_board(game, 2))), 0, 60, 3):
        if len(moves := every_move(referee)) > 1:
            check(referee, moves)


@pytest.mark.parametrize("game", ["giants", "bugs"])
def test_every_move_has_one_label_and_a_legal_route(game):
    board = generated_board(game, 2)
    for referee in islice(choosing(board), 0, 120, 3):
        moves, tabletop = first_list(referee), referee.game.tabletop
        assert len(set(spoken(referee, moves))) == len(moves)
        assert sorted(str(choice.move) for choice in moves) == sorted(map(str, referee.reports()))
        for label, move, _ in moves:
            assert label == tabletop.label(referee.phase, referee.state, move)
            assert all(b in board.neighbours[a] for a, b in zip(label.route, label.route[1:], strict=False))
            assert (label.route[-1], len(label.route) - 1) == (move.place, label.number)
            if referee.phase == "which-way" and label.place != board.of_kind("colony")[0].name:
                assert label.number == referee.state.roll
            if game == "giants" and move.verb == "move":
                assert label.number <= referee.state.roll and not set(label.route) & set(referee.state.giants)


@pytest.mark.parametrize("game", ["giants", "bugs"])
def test_a_move_is_announced_in_the_words_of_its_entry(game):
    for referee in islice(choosing(generated_board(game, 3)), 60):
        label, move, _ = first_list(referee)[0]
        if move:
            moved = referee.after(move)
            told = narration.tell(CurrentGame(moved, Cast()), moved.last)[0]
            assert (told.text, told.route) == (label.text, label.route)
