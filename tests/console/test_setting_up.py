"""Setting a game up, and tokens as the real cardboard has them."""

from dataclasses import replace

from pi_companion.app.config import Config
from pi_companion.devices.settings import NfcConfig
from tests.support.table import QUIET_PARTS

GIANTS = "game giants;players red green;roll 6;roll 1;roll 2"


def test_enrolment_asks_for_more_of_a_kind_of_equipment_and_each_piece_then_counts(make_table):
    table = make_table(tokens=False).switch_on(GIANTS)
    table.menu("Tokens", "Land of the", "Add tokens")
    table.tap_tag("04000001")
    assert table.shows("Any more?")
    table.tap_tag("04000002")
    table.push()
    assert table.shows("Tap each piece of the material.")
    table.press_die()
    table.tap_tag("04000002")
    assert table.lines()[-1] == "take fuel"
    assert table.box.journal.tokens.lines_of("04000001") == {"giants": "take fuel"}


def test_a_second_fuel_can_be_added_when_every_token_has_a_tag(table):
    table.switch_on(GIANTS).menu("Tokens", "Land of the", "Add tokens")
    assert table.shows("Any more?")
    table.tap_tag("04000009")
    assert [table.box.journal.tokens.lines_of(uid) for uid in ("04000009", table.uid("take fuel"))] == [
        {"giants": "take fuel"}
    ] * 2


def test_a_tap_on_the_offer_to_add_tokens_begins_the_enrolment(make_table):
    table = make_table(tokens=False).switch_on(GIANTS)
    table.menu("Tokens", "Land of the")
    table.tap_tag("04000001")
    assert table.shows("Tap each piece of the fuel.") and table.box.journal.tokens.all() == []


def test_a_leaf_is_for_whoever_plays_its_character(table):
    table.switch_on().choose("A Bug's Life", "no map", "Red", "Green", "That's all", "Who is who?")
    table.choose("Plays Dot?")
    table.tap("leaf blue1")
    table.choose("Plays Flik?")
    table.push()
    table.choose("Play!")
    table.press_die(3)
    table.tap("leaf blue2")
    assert table.referee.to_json()["players"]["red"]["food"] == 1
    table.restart().press_die(3)
    table.tap("leaf blue3")
    assert table.referee.state.face_up == {"red3"}

    table.menu("Other game", "A Bug's Life", "no map", "Green", "Red", "That's all", "Who is who?")
    table.tap("leaf blue4")
    table.choose("Plays Atta?")
    table.push()
    table.choose("Play!")
    assert table.box.session.snapshot.game.cast.characters == {"green": "Dot", "red": "Atta"}


def test_a_tap_of_a_leaf_whose_character_is_unknown_chooses_nobody(table):
    table.switch_on().choose("A Bug's Life", "no map", "Red", "Green", "That's all", "Who is who?")
    table.tap("leaf blue1")
    assert table.shows("I do not know who is on it.") and table.shows("Red Plays Flik?")


def test_two_players_who_may_not_be_blue_and_yellow_are_offered_red_and_green(table):
    table.switch_on().choose("Lost in Space", "no map", "Blue", "Yellow", "Other seats?", "Play!")
    assert table.referee.setup.seats == ("red", "green")


def test_the_die_chooses_nothing_that_has_not_been_seen(make_table):
    table = make_table(tokens=False).switch_on()
    assert table.screen().startswith("Hello!")
    table.press_die(then=1.1)
    assert table.screen().startswith("New box?")
    table.press_die()
    assert table.screen().startswith("Self-test")


def test_a_lesson_begins_with_no_call_to_play(table):
    table.switch_on().choose("Lost in Space", "no map", "Red", "Green", "That's all")
    table.turn_to("Teach us")
    table.heard()
    table.push()
    assert table.listen(1).startswith("Let's learn")


def test_after_put_aside_carry_on_comes_first_with_the_names(table):
    table.switch_on("name red Ada;name green Ben;" + GIANTS).menu("Put aside")
    assert table.shows("Carry on Land of the Giants, with Ada, Ben.")
    table.push()
    assert table.box.session.snapshot.game.id == 1


def test_teach_us_fits_a_box_with_no_reader_and_the_die_turns_one_page(make_table):
    table = make_table(replace(Config(**QUIET_PARTS), nfc=NfcConfig(reader="none")))
    table.switch_on().choose("A Bug's Life", "no map", "Red", "Green", "That's all", "Teach us")
    table.press_die(then=1.1)  # It cuts "Let's learn" short, and skips no page.
    pages = []
    while not table.box.console.state.at_home:
        pages.append(table.box.stage.scenes[-1].text.lower())
        table.press_die(then=1.1)
    lesson = " ".join(pages)
    assert len(pages) == 8 and "tap" not in lesson and lesson.index("leave out") < lesson.index("mix")
    assert table.lines() == []
