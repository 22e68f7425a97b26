"""Slips of the hand, each through the pins or the serial port."""

import pytest

GIANTS = "game giants;players red green;roll 6;roll 1;"
BUGS = "game bugs;players red green;"
SPACE = "game space;players red green;spin straight;"
SPLAT = BUGS + "roll 1;leaf red1;roll 1;leaf splat1"


def played(table, record):
    """Switches on, and gives a function for the lines played since."""
    table.switch_on(record)
    before = len(table.lines())
    return lambda: table.lines()[before:]


def test_a_bouncing_contact_gives_one_roll(table):
    since = played(table, BUGS)
    for down, seconds in [(1, 0.001), (0, 0.002)] * 4 + [(1, 1.5)] + [(0, 0.001), (1, 0.002)] * 4 + [(0, 2)]:
        table.hand.die(down)
        table.wait(seconds)
    assert len(since()) == 1


def test_a_double_press_gives_one_roll_and_a_later_press_another(table):
    since = played(table, BUGS)
    table.press_die(2, then=0.9)
    table.press_die(then=0.1)
    assert since() == ["roll 2"]
    table.press_die(5)
    assert since() == ["roll 2", "roll 5"]


def test_a_held_button_gives_one_roll(table):
    since = played(table, BUGS)
    table.hand.die(True)
    table.wait(8)
    table.hand.die(False)
    table.wait(2)
    assert len(since()) == 1


def test_a_gesture_during_an_animation_counts(table):
    since = played(table, BUGS)
    table.press_die(2, then=0.05)
    table.tap("leaf red1")
    assert since() == ["roll 2", "leaf red1"]


def test_the_die_never_skips_a_question(table):
    since = played(table, SPLAT)
    table.press_die()
    assert since() == [] and table.shows("whose food goes?")
    table.tap("rob red")
    assert since() == ["rob red"] and table.shows("Red puts one food in the Hopper area.")


def test_one_click_is_no_spin_and_its_list_closes_by_itself(table):
    since = played(table, SPACE + "spin any")
    table.turn(1)
    assert since() == [] and table.shows("Fell into the Monster Pit?")
    table.flick()
    assert since() == []
    table.wait(15)
    table.flick("left")
    assert since() == ["spin left"]


def test_a_flicks_leftover_turning_does_not_move_the_choice(table):
    since = played(table, "board space-crater;" + SPACE)
    table.flick("any", clicks=5, then=0)
    for gap in (0.05, 0.1, 0.15, 0.2, 0.3):
        table.wait(gap)
        table.hand.turn(1)
    table.wait(8)
    assert since() == ["spin any"] and table.screen() == "Red Any way you like."


@pytest.mark.parametrize("flickering", [False, True])
def test_a_tag_left_on_the_reader_counts_once_across_turns(table, flickering):
    since = played(table, GIANTS + "roll 2")
    table.hand.reader.flickering = flickering
    table.hand.place(table.uid("take fuel"))
    table.wait(3)
    table.press_die(3)
    table.press_die(4)
    table.wait(3)
    assert since() == ["take fuel", "roll 3", "roll 4"]


def test_the_same_token_twice_in_a_turn_is_no_delivery(table):
    since = played(table, GIANTS + "roll 2")
    table.tap("take fuel")
    table.tap("take fuel")
    assert "I have counted that one" in table.listen(6)
    table.restart().tap("take fuel")
    assert since() == ["take fuel"]


@pytest.mark.parametrize(
    ("uid", "answer"),
    [
        ("04AABBCCDDEE80", "I do not know this token"),
        ("08123456", "Phones cannot be tokens"),
        (None, "A Bug's Life"),
    ],
)
def test_a_stranger_gets_a_gentle_answer(table, uid, answer):
    since = played(table, GIANTS)
    table.press_die(2)
    table.tap_tag(uid or table.uid("leaf red1"))
    assert table.shows(answer) and "alarm" not in table.lit() and since() == ["roll 2"]
    assert table.shows("Move up to 2.")


def test_a_push_on_a_blank_screen_only_wakes_it(table):
    since = played(table, SPLAT)
    table.wait(360)
    assert table.hand.pixels().getbbox() is None
    table.push()
    assert since() == [] and table.shows("Send one of Red's food to Hopper?")


def test_a_child_who_keeps_flicking_gets_out_of_a_list(table):
    since = played(table, SPACE + "spin any")
    table.turn(3, gap=0.08)
    table.wait(1)
    table.flick(clicks=12)
    assert since() == []
    table.flick("left")
    assert since() == ["spin left"]


def test_asked_which_leaf_the_screen_rests_on_the_question(table):
    since = played(table, "board bugs-meadow;" + BUGS + "roll 5;move A3")
    table.wait(20)
    assert table.screen() == "Red Tap that leaf. If there is none, turn the knob."
    table.push()
    table.push()
    assert since() == [] and table.screen() == "Red Tap that leaf. If there is none, turn the knob."
