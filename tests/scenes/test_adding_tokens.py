"""Blank stickers on a bought game: the box asks by character, counts, and never guesses whose a leaf is."""

import re
from dataclasses import replace

import pytest

from pi_companion.storage.journal import Journal
from tests.support.newcomers import Newcomers
from tests.support.screen import shows_picture

SEATS = ("Bug's Life", "no map", "Red", "Green", "That's all")
IN_PLAY = "game bugs;players red green;roll 2"


@pytest.fixture
def family(make_table):
    return Newcomers(make_table(tokens=False))


def add_from_the_menu(family):
    family.table.hold()
    family.choose("^Tokens", "Bug's Life", "Add tokens")
    family.add_tokens()


def turn_up(family, uid):
    """The next player rolls, walks, and taps the leaf."""
    family.table.press_die(2, then=6)
    family.listen()
    return family.tap(uid)


def is_kept(answer, seat):
    return re.search(r"keeps it|has \d", answer) and set(re.findall("Red|Green", answer)) <= {seat}


@pytest.mark.parametrize("first", ["tokens", "characters"])
def test_dots_leaf_is_dots_whichever_comes_first(make_table, first):
    family = Newcomers(make_table(tokens=False).switch_on(), ("Flik", "Dot", "Heimlich", "Slim"))
    if first == "tokens":
        add_from_the_menu(family)
    family.choose(*SEATS, "Who is who", "Plays Dot", "Plays Flik")
    if first == "characters":
        family.push()
        family.add_tokens()
    assert not re.search("(Red|Yellow|Green|Blue)'s|Tap one of", " ".join(family.heard[:25]))
    assert not [thing for thing in family.stickers if re.match("red|yellow|green|blue", thing)]
    family.choose("Play!")
    assert "Flik's food" in turn_up(family, family.tags("Flik's leaves")[0])
    assert "Leave it" in turn_up(family, family.tags("Dot's leaves")[0])
    assert is_kept(turn_up(family, family.tags("Dot's leaves")[1]), "Red")
    assert "Nobody plays that character" in turn_up(family, family.tags("Slim's leaves")[0])


@pytest.mark.parametrize("first", ["tokens", "characters"])
def test_35_tags_take_90_seconds_with_a_chime_and_a_count_for_each(family, first):
    table = family.table.switch_on()
    if first == "tokens":
        table.hold()
        family.choose("^Tokens", "Bug's Life")
    else:
        family.choose("Bug's Life", "no map", "Red", "Yellow", "Green", "Blue", "Who is who")
        family.choose(*family.characters)
    began = table.clock()
    family.push()
    tags = family.add_tokens()
    assert family.tapped_at - began <= 90
    assert [answer[0] for answer in tags[:34]] == list("12345" * 6 + "1234")
    assert len(tags) == 35 and tags[34].startswith("Got it")


def test_an_accepted_tag_gets_the_chime_for_yes_and_one_tapped_twice_is_not_counted(family):
    table = family.table.switch_on()
    table.hold()
    family.choose("^Tokens", "Land of the", "Add tokens")
    table.hand.place("04000001")
    table.wait(0.3)
    assert table.box.stage.scenes[-1].cue == "yes"
    table.hand.lift()
    assert family.listen() == "1. Tap the next, or push to go on."
    table.wait(1)
    assert "Not that one" in family.tap("04000001")
    assert family.tap("04000002") == "2." and table.screen().startswith("2 of 4")
    assert "or push to go on" in table.listen(10)


def test_a_characters_leaves_are_not_shown_as_any_seats_food(family):
    family.table.switch_on().hold()
    family.choose("^Tokens", "Bug's Life", "Add tokens")
    assert shows_picture(family.table.hand.pixels(), "leaf")


def test_the_pieces_go_with_their_characters_when_the_seats_change(family):
    family.table.switch_on()
    add_from_the_menu(family)
    family.choose(*SEATS, "Who is who")
    family.tap(family.tags("Dot's piece")[0])
    family.tap(family.tags("Flik's leaves")[3])
    family.choose("Play!")
    turn_up(family, family.tags("Dot's leaves")[0])
    turn_up(family, family.tags("splat")[0])
    assert "Red" in family.tap(family.tags("Dot's piece")[0]) and family.table.lines()[-1] == "rob red"


def test_in_a_game_with_no_characters_the_box_asks_who_plays_the_one_tapped(family):
    family.table.switch_on(IN_PLAY)
    family.table.hold()
    family.choose("^Tokens", "Bug's Life", "Add tokens")
    family.add_tokens()
    family.table.wait(4)
    assert "Who is playing Flik?" in family.tap(family.tags("Flik's leaves")[0])
    assert family.table.lines() == ["roll 2"]
    family.choose("Green")
    assert "Flik's food" in " ".join(family.heard[-3:])
    family.table.restart()
    assert is_kept(turn_up(family, family.tags("Flik's leaves")[0]), "Green")


def test_our_printed_leaves_are_asked_for_by_colour_and_the_box_remembers_that(family):
    family.table.switch_on()
    assert family.choose(*SEATS, "Who is who", "No characters").startswith("Add tokens")
    assert family.push() == "Tap Red's leaves."
    assert shows_picture(family.table.hand.pixels(), "food-red")
    family.add_tokens()
    family.choose("Play!")
    assert is_kept(turn_up(family, family.tags("Red's leaves")[0]), "Red")
    assert is_kept(turn_up(family, family.tags("Green's leaves")[0]), "Green")
    family.table.hold()
    assert family.choose("Other game", *SEATS).startswith("Play!")


def test_a_printed_set_that_is_finished_later_is_still_asked_for_by_colour(family):
    family.table.switch_on()
    family.choose(*SEATS, "Who is who", "No characters", "Add tokens")
    for number in range(5):
        family.table.tap_tag(f"0400000{number}")
    family.table.press_die()
    family.choose("Play!")
    family.table.hold()
    assert family.choose("^Tokens", "Bug's Life", "Add tokens").startswith("Tap Yellow's leaves.")


def test_a_new_player_on_a_later_evening_is_led_to_add_her_leaves(family):
    family.table.switch_on()
    family.choose(*SEATS, "Who is who", "Plays Dot", "Plays Flik", "Add tokens")
    for number in range(10):
        family.table.tap_tag(f"040000{number:02}")
    family.table.press_die()
    family.choose("Play!")
    family.table.hold()
    assert family.choose("Other game", *SEATS).startswith("Play!")
    family.choose("Back", "Blue", "That's all", "Who is who", "Plays Dot", "Plays Flik", "Plays Slim")
    assert family.heard[-1].startswith("Add tokens") and family.push() == "Tap Slim's leaves."


def test_a_skipped_character_is_not_asked_for_again_and_a_fresh_start_forgets_the_characters(family):
    family.table.switch_on().hold()
    family.choose("^Tokens", "Bug's Life", "Add tokens")
    assert family.push() == "Atta's leaves."
    family.tap("04000001")
    family.table.hold()
    family.choose("^Tokens", "Bug's Life", "Start afresh", "Sure")
    assert family.heard[-1].startswith("Tap Flik's leaves.")
    assert family.table.box.session.snapshot.preferences.token_characters == {"bugs": {}}


# Tokens that were stored by colour, with a character for some of the sets or for none.


def test_leaves_stored_by_colour_still_go_to_their_seat(table):
    family = Newcomers(table.switch_on("character red Flik;character green Dot;" + IN_PLAY))
    assert is_kept(turn_up(family, table.uid("leaf green1")), "Green")


def test_leaves_stored_with_a_character_still_go_to_its_player(table):
    with Journal(table.data_dir) as journal:
        known = replace(journal.settings.preferences(), token_characters={"bugs": {"blue": "Dot"}})
        journal.settings.keep_preferences(known)
    family = Newcomers(table.switch_on("character red Dot;character green Flik;" + IN_PLAY))
    assert is_kept(turn_up(family, table.uid("leaf green1")), "Green")
    assert is_kept(turn_up(family, table.uid("leaf blue1")), "Red")
    assert "Nobody plays that character" in turn_up(family, table.uid("leaf red1"))


def test_choosing_a_character_asks_to_be_shown_leaves_that_were_stored_by_colour(table):
    family = Newcomers(table.switch_on())
    assert "Tap one of Dot's leaves" in family.choose(*SEATS, "Who is who", "Plays Dot")
    family.tap(table.uid("leaf green3"))
    assert "Tap one of Flik's leaves" in family.choose("Plays Flik")
    assert "someone else's" in family.tap(table.uid("leaf green1"))
    table.wait(1)
    family.tap(table.uid("leaf red1"))
    family.choose("Play!")
    assert is_kept(turn_up(family, table.uid("leaf green1")), "Red")
    assert is_kept(turn_up(family, table.uid("leaf red2")), "Green")
