"""Late taps, undo, and leaves that look alike, each through the pins or the serial port."""

from tests.support.screen import read_die

GIANTS = "game giants;players red green;roll 6;roll 1;"
BUGS = "game bugs;players red green;"
SPACE = "game space;players red green;spin straight;"


def standing(table):
    return [str(step.move) for step in table.referee.steps()][::-1]


def test_a_late_tap_means_what_it_would_have_meant(table):
    table.switch_on(GIANTS + "roll 2;take fuel;roll 1;take material;roll 3").press_die(4)
    table.tap("take fuel")
    assert table.shows("Has Green taken the material to the ship already?")
    table.menu("Was it Red who tapped?")
    assert standing(table)[-3:] == ["roll 3", "ship", "roll 4"]


def test_undo_names_what_it_takes_back_and_what_to_put_back(table):
    table.switch_on(GIANTS + "roll 1;catch green;roll 1;take fuel;roll 1;catch green").hold()
    assert table.screen() == "Undo Take back: A Giant landed on Green."
    table.push()
    seen = table.watch(15)
    assert "Green Is out of the Lab." in seen and "Green Carries the fuel." in seen


def test_undo_is_no_re_roll_across_a_restart_too(table):
    table.switch_on(BUGS)
    table.press_die(2)
    table.press_die(6)
    table.menu("Undo")
    table.menu("Undo")
    table.restart().die.lined_up += [3, 3, 3]
    for pips in (2, 6, 3):
        table.press_die()
        assert read_die(table.hand.pixels()) == pips


def test_undo_goes_back_from_a_win_to_the_very_start(table):
    table.switch_on(SPACE + "spin any;finish red")
    for _ in range(3):
        table.menu("Undo")
    table.menu("Nothing to take back")
    assert standing(table) == [] and table.shows("There is nothing to undo.")


def test_leaves_may_be_reported_by_knob_and_by_tap_in_one_game(table):
    table.switch_on(BUGS + "roll 1").turn(1)
    table.choose("Red's food")
    table.press_die()
    table.turn(1)
    table.choose("A new Hopper")
    table.restart().press_die(3, then=6)
    table.tap("leaf red1")
    assert table.shows("That is 2 of 5.")
    table.press_die(3, then=6)
    table.tap("leaf hopper1")
    table.choose("A new Hopper")
    assert table.shows("Green goes back 3.")


def test_a_late_tap_of_a_leaf_whose_number_was_guessed(table):
    table.switch_on(BUGS + "roll 1").turn(1)
    table.choose("Red's food")
    for _ in range(3):
        table.press_die(3, then=6)
    table.tap("leaf red1")
    table.choose("Was it Red who tapped?")
    assert table.referee.to_json()["players"]["red"]["food"] == 2


def test_a_tag_keeps_the_number_that_it_took(table):
    table.switch_on(BUGS + "roll 1").turn(1)
    table.choose("Red's food")
    for _ in range(2):
        table.press_die(3, then=6)
        table.press_die(3, then=6)
        table.tap("leaf red3")
    assert table.shows("Red has already collected that leaf.")


def test_a_repair_of_one_leaf_leaves_the_real_one_playable(table):
    table.switch_on(BUGS + "roll 1;leaf red1;roll 1;roll 1;leaf red4")
    table.menu("Repairs", "about Red", "as in hand", "Is face down")
    table.press_die(3, then=6)
    table.press_die(3, then=6)
    table.tap("leaf red4")
    assert table.shows("That is 2 of 5.")


def test_a_late_tap_that_opens_a_question_is_given_back_from_its_list(table):
    table.switch_on(BUGS + "roll 1;leaf red1;roll 1;leaf green1;roll 2").press_die(3)
    table.tap("leaf splat1")
    table.choose("Was it Red who tapped?", "Send one of Green's")
    assert standing(table)[-4:] == ["roll 2", "leaf splat1", "rob green", "roll 3"]


def test_a_tap_long_after_the_roll_is_not_given_away_by_a_push(table):
    table.switch_on(BUGS + "roll 2").press_die(5, then=15)
    table.tap("leaf green1")
    table.wait(5)
    table.push()
    assert standing(table)[-1] == "leaf green1" and table.shows("Was it Red who tapped?")


def test_a_mistaken_win_can_be_undone_after_the_next_game_has_begun(table):
    table.switch_on(SPACE + "spin any").tap("finish red")
    table.press_die()
    table.menu("Go back to the end of the last game")
    table.menu("Red reached a finish")
    assert table.restart().lines() == ["spin straight", "spin any", "finish red", "undo"]
