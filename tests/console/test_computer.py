"""One child against the box, through pins and serial bytes only."""

from dataclasses import replace
from random import Random

import pytest

from pi_companion.games.rules import Setup
from pi_companion.players.choosing import choose
from pi_companion.session import commands, computer_seats, saving
from pi_companion.storage.database import NotSaved
from tests.support.records import as_lines

MEADOW = "game bugs;board bugs-meadow;players red green;computer green normal"
GARDEN = "game giants;board giants-garden;players red green;computer green hard;roll 6;roll 1"


def game_on(table):
    return table.box.session.snapshot.game


def until(table, holds):
    for _ in range(60):
        if holds():
            return
        table.wait(0.5)
    raise AssertionError(f"It never happened. The screen shows {table.screen()!r}")


def until_it_has_played(table):
    length = table.referee.length
    until(table, lambda: table.referee.length > length)


def childs_next_gesture(table, rng):
    game = game_on(table)
    if computer_seats.needs_hands(game) or computer_seats.is_choosing(game):
        table.press_die()
    elif game.stayed or not (move := choose(game.referee, "normal", rng)):
        table.press_die(then=2.5)
        if table.referee is game.referee and table.shows("Did you stay still?", within=1):
            table.wait(1)
            table.push()
    elif move in game.referee.game.tokens:
        table.tap(str(move))
    else:
        table.pick(move)


@pytest.mark.parametrize("board", ["no map", "Our printable"])
@pytest.mark.parametrize(
    ("game", "level"), [("Land of the", "Hard"), ("A Bug's Life", "Normal"), ("Lost in Space", "Easy")]
)
@pytest.mark.slow
def test_one_child_sets_up_and_plays_to_a_win(table, game, level, board):
    table.switch_on().choose(game, board, "Red", "Me too?")
    if board == "no map" and game != "A Bug's Life":
        level = "Normal"
    else:
        table.choose(level)
    assert table.shows("That's all")
    table.choose("That's all", "Play!")
    assert list(game_on(table).cast.computers.values()) == [level.lower()]
    rng = Random(2)
    for _ in range(1500):
        if table.referee.over:
            break
        childs_next_gesture(table, rng)
    assert table.shows(f"{table.referee.turns.winner.title()} wins!")
    assert table.lines() == as_lines(table.referee.moves())


def test_with_a_map_it_rolls_chooses_and_waits_until_its_piece_is_moved(table):
    table.die.lined_up = [3]
    table.switch_on(f"{GARDEN};roll 1;move E1".replace("hard", "easy"))
    assert table.shows("Green I rolled 3.", within=30)
    until_it_has_played(table)
    assert table.referee.last.move.place in table.watch(3)
    assert table.shows("Make my move for me, then press the die.")
    waiting = table.referee
    table.wait(100)
    assert table.referee is waiting and table.lit() == {"green"}
    table.press_die()
    assert table.referee.turns.actor == "red"


def test_it_waits_between_its_giant_and_its_mover_and_nobody_chooses_for_it(table):
    table.switch_on(f"{GARDEN};fix red at A1;fix next green;roll 2")
    table.tap("ship")
    assert table.shows("This is my turn, so I choose.")
    until_it_has_played(table)
    table.wait(30)
    assert table.lines()[-1] == "giant Lab A1"
    table.press_die()
    until(table, lambda: table.lines()[-1].startswith("move "))


def test_a_press_while_its_giants_move_is_being_said_does_not_rush_its_mover(table):
    table.switch_on(f"{GARDEN};fix red at A1;fix next green;roll 2")
    until_it_has_played(table)
    table.press_die(then=0.5)
    assert table.lines()[-1] == "giant Lab A1"
    table.press_die(then=0.6)
    table.press_die(then=0)
    assert table.lines()[-1].startswith("move ")


def test_it_asks_which_leaf_it_turned_over_and_undo_corrects_just_the_answer(table):
    table.switch_on(f"{MEADOW};roll 1;move G2;roll 2")
    assert "Turn the knob" not in table.watch(20)
    assert table.shows("Turn the leaf over")
    asking = table.referee.position
    table.tap("leaf red1")
    table.menu("Undo")
    table.wait(20)
    assert table.referee.position == asking


def test_undo_goes_back_to_the_childs_choice_and_is_no_re_roll(table):
    table.switch_on(f"{MEADOW};roll 1;move G2;roll 1;move G3")
    table.menu("Red moved.")
    told = table.watch(20)
    assert "Red Stands at" in told and "Green Stands at" in told
    assert (table.referee.phase, table.referee.turns.actor) == ("which-way", "red")
    table.die.lined_up = [6]
    table.pick(table.referee.read("move H2"))
    until_it_has_played(table)
    assert table.lines()[-5:] == ["undo", "undo", "undo", "move H2", "roll 1"]


def test_undoing_the_childs_roll_does_not_order_the_computers_move_again(table):
    table.switch_on(f"{MEADOW};roll 1;move G2;roll 1;move G3;roll 4")
    table.menu("Undo")
    assert "Make my move" not in table.watch(20)
    assert table.lit() == {"red"}


def test_there_is_nothing_to_undo_while_only_the_computer_has_played(table):
    table.switch_on(f"{MEADOW};roll 1;move G3".replace("red green", "green red"))
    table.hold()
    table.wait(1)
    table.push()
    assert table.lines() == ["roll 1", "move G3"]


def test_a_restart_resumes_its_turn_and_says_where_its_piece_belongs(table):
    table.switch_on(f"{MEADOW};roll 1;move G2;roll 1").restart()
    until_it_has_played(table)
    place = table.referee.last.move.place
    table.restart()
    assert table.shows(f"Green Stands at {place}", within=30)


def test_without_a_map_it_gives_an_order_and_the_child_reports(table):
    table.switch_on("game giants;players red green;computer green normal;roll 6;roll 1;roll 2")
    assert table.shows("Green My turn! Press the die for me.", within=60)
    table.press_die(4)
    assert table.shows("Walk me up to 4, toward the fuel.")
    table.tap("take fuel")
    table.press_die()
    table.press_die(2)
    assert table.shows("Walk me up to 2, toward the ship.")


def test_it_picks_its_own_weapon(table):
    lines = "roll 1;roll 6;roll 1;take pin;roll 2"
    table.switch_on(f"game giants;players red green;computer green easy;{lines}").tap("catch green")
    until(table, lambda: table.lines()[-1] == "spend start")


def test_help_gives_a_move_with_its_reason_and_a_push_plays_it(table):
    table.switch_on(f"{MEADOW};fix red1 at G1;roll 3")
    table.menu("Help me!")
    assert "Your own food lies there." in table.box.stage.scenes[-1].speech
    table.wait(1)
    table.push()
    assert table.lines()[-1] == "move G1"


def test_help_without_a_map_says_what_to_aim_for(table):
    table.switch_on("game bugs;players red green;roll 3").menu("Help me!")
    assert table.shows("Try a face-down leaf.")


def test_a_game_taken_up_from_a_phone_in_mid_thought_goes_on(table):
    table.switch_on(f"{MEADOW};roll 1;move G2;roll 1").menu("Put aside")
    (saved,) = table.box.session.library.unfinished_games(1)
    table.box.session.handle(commands.TakeUp(saved.id))
    assert computer_seats.is_choosing(game_on(table))
    table.wait_until(lambda: table.lines()[-1].startswith("move "), most=60)
    assert table.shows("Make my move for me")


def test_it_waits_for_someone_in_the_menu_but_not_for_ever(table):
    table.switch_on(f"{MEADOW};roll 1;move G2;roll 1").hold()
    table.wait(100)
    assert table.lines()[-1] == "roll 1" and table.screen().startswith("Undo")
    until_it_has_played(table)


def test_it_waits_for_an_enrolment_that_a_phone_began(table):
    table.switch_on(f"{MEADOW};roll 1;move G2;roll 1")
    table.box.session.handle(commands.Enrol("bugs", table.referee.game.tokens[:1], owner="phone"))
    table.wait(200)
    assert table.lines()[-1] == "roll 1"
    table.box.session.handle(commands.StopEnrolling("phone"))
    until_it_has_played(table)


def test_it_waits_while_the_family_is_taught_to_set_up(table):
    setup = Setup("bugs", ("green", "red"))
    table.switch_on().box.session.handle(commands.StartGame(setup, guided=True, computers={"green": "easy"}))
    table.wait(200)
    assert table.lines() == [] and table.screen().startswith("Set up")


def test_it_waits_while_someone_lays_out_a_game_from_the_boxs_pages(table):
    table.switch_on(f"{MEADOW};roll 1;move G2;roll 1").menu("Put aside")
    table.choose("Carry on")
    table.wait(200)
    assert table.lines()[-1] == "roll 1" and "Stands at" in table.screen()


def test_a_phone_tells_it_to_go_on_although_a_menu_is_open(table):
    table.switch_on(f"{GARDEN};fix red at A1;fix next green;roll 2")
    until_it_has_played(table)
    table.hold()
    table.box.session.handle(commands.BeginTurn())
    until_it_has_played(table)


def test_with_a_full_card_it_asks_once_even_if_a_setting_was_the_first_to_fail(table, monkeypatch):
    def refuse(*_):
        raise NotSaved(table.data_dir, "the card is full")

    table.switch_on(f"{MEADOW};roll 1;move G2;roll 1")
    with monkeypatch.context() as full:
        full.setattr(saving, "save", refuse)
        full.setattr(table.box.journal.settings, "keep_preferences", refuse)
        table.box.console.state.remember(lambda known: replace(known, volume=30))
        assert table.listen(200).count("That did not count.") == 1
    table.choose("Try again")
    assert table.lines()[-1].startswith("move ")
