"""The first list by goal, and "Another way"."""

from dataclasses import replace
from itertools import islice

import pytest

from benchmarks.games import shipped_board
from benchmarks.generated_boards import generated_board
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


def every_list(choices):
    yield choices
    for choice in choices:
        if not choice.move:
            yield from every_list(list(choice.steps()))


def test_what_can_happen_comes_first_and_then_the_goals():
    referee = garden("fix red at A3", "fix green at B3", "fix giant Lab B6", "roll 3")
    assert spoken(referee, first_list(referee)) == [
        "Pick up: Walk 3 to the fuel area.",
        "Disarm: Giant near the match area. Walk 3 to Green.",
        "Walk 3 toward the provisions area.",
        "Walk 3 toward the material area.",
        "For the electronics: Walk 3 toward the Lab.",
        "Another way: Choose fork by fork.",
    ]


def test_a_carrier_is_led_home_and_a_giant_after_the_opponent():
    referee = garden(
        "fix red at A7", "fix red carrying fuel", "fix green at C2", "fix giant Lab C7", "roll 3"
    )
    assert spoken(referee, first_list(referee)) == [
        "Walk 3 on the shortest way to the ship.",
        "Giant near the electronics area. Walk 3 toward Green.",
        "After Green: Giant in the Lab. Go to the space 6 from the pin area, toward the ship.",
        "Another way: Choose fork by fork.",
    ]


def test_another_way_goes_piece_by_piece_and_fork_by_fork():
    referee = garden("fix red at F3", "roll 3")
    pieces = list(first_list(referee)[-1].steps())
    assert spoken(referee, pieces) == ["Red: Move your own Mover.", "Giant in the Lab. Move this one."]
    branches = list(pieces[0].steps())
    assert spoken(referee, branches) == [
        "To start: Go toward the fuel area.",
        "To start: Go toward the ship.",
    ]
    assert spoken(referee, branches[1].steps()) == [
        "For the electronics: Walk 3 to the ship.",
        "Walk 2 toward the electronics area.",
        "Walk 1 toward the electronics area.",
    ]


@pytest.mark.parametrize("game", ["giants", "bugs"])
def test_every_move_is_reached_with_one_label_and_a_legal_route(game):
    board = generated_board(game, 2)
    for referee in islice(choosing(board), 0, 120, 3):
        first, tabletop = first_list(referee), referee.game.tabletop
        lists = list(every_list(first))
        assert len(first) <= 7
        assert all(len(set(spoken(referee, choices))) == len(choices) for choices in lists)
        moves = [choice for choices in lists for choice in choices if choice.move]
        assert {choice.move for choice in moves} == set(referee.reports())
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
