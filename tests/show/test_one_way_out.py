"""Every outlet shows one narration, and no wording or picture decides what the box does."""

import ast
from pathlib import Path

import pytest

import pi_companion
from pi_companion.games.messages import Role
from pi_companion.session import commands
from pi_companion.show import narration
from pi_companion.show.catalogue import Catalogue
from pi_companion.web.big_screen import described
from pi_companion.web.views import on_the_table, said

SOURCE = Path(pi_companion.__file__).parent
LOOKS = {"wording", "picture", "cue", "speech", "art"}
MEADOW = "game bugs;board bugs-meadow;players red green"


def looks_at_words(source):
    """The lines that take a message's wording, or test how a message or a scene looks or sounds."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Attribute) and node.attr == "wording":
            yield node.lineno
        is_isinstance = isinstance(node, ast.Call) and getattr(node.func, "id", "") == "isinstance"
        compared = [node.left, *node.comparators] if isinstance(node, ast.Compare) else []
        for part in node.args[:1] if is_isinstance else compared:
            is_named_wording = isinstance(part, ast.Attribute) and getattr(part.value, "id", "") == "words"
            if is_named_wording or getattr(part, "attr", "") in LOOKS:
                yield node.lineno


@pytest.mark.parametrize(
    "line", ["a.wording", "a.picture == 'knob'", "isinstance(a.art, Shape)", "words.HELLO in a"]
)
def test_the_search_finds_a_comparison(line):
    assert list(looks_at_words(line))


def test_nothing_outside_show_compares_a_wording_or_a_picture():
    files = set(SOURCE.rglob("*.py")) - {*(SOURCE / "show").rglob("*.py"), SOURCE / "games/messages.py"}
    found = [f"{path}:{line}" for path in files for line in looks_at_words(path.read_text("utf-8"))]
    assert not found


def told(table):
    return [(each.role, each.seat, str(each.move)) for each in narration.news(table.box.session.snapshot)]


def test_each_message_has_a_role_a_seat_and_its_move(table):
    table.switch_on(MEADOW).press_die(4)
    assert told(table) == [(Role.ORDER, "red", "roll 4"), (Role.QUESTION, "red", "roll 4")]
    table.tap("colony")
    assert [role for role, *_ in told(table)] == [Role.REFUSAL]


@pytest.mark.parametrize(
    ("record", "gesture"),
    [
        (f"{MEADOW};roll 4;move A2", lambda table: table.tap("leaf hopper1")),
        (f"{MEADOW};roll 4;move A2", lambda table: table.menu("Undo")),
        (
            "game giants;players red green;computer green easy;roll 6;roll 1;fix rounds 1;roll 2",
            lambda t: t.press_die(4),
        ),
        ("game space;players red green;spin straight;spin left", lambda table: table.tap("finish red")),
    ],
)
def test_the_box_the_phone_and_the_big_screen_show_the_same_messages(table, record, gesture):
    gesture(table.switch_on(record))
    snapshot = table.box.session.snapshot
    on_phone = [said(Catalogue.of(snapshot.game), each) for each in narration.news(snapshot)]
    on_big_screen = [(each.title, each.text) for each in described(snapshot).told]
    on_box = [(scene.title, scene.text) for scene in table.box.stage.scenes]
    assert len(on_phone) > 1
    assert [(each.title, each.text) for each in on_phone] == on_big_screen == on_box[: len(on_phone)]


def test_a_game_that_is_taken_up_has_its_last_move_told_as_past(table):
    table.switch_on(f"{MEADOW};roll 1;move G2").menu("Put aside")
    table.box.session.handle(commands.TakeUp(table.box.session.library.unfinished_games(1)[0].id))
    shown = described(table.box.session.snapshot).told
    assert [(each.role, each.text) for each in shown] == [(Role.NOTICE, "Red moved.")]


def test_a_computers_move_is_followed_by_the_request_to_make_it_and_outlasts_a_refusal(table):
    table.switch_on(f"{MEADOW};computer green easy;roll 1;move G2;roll 1;move G3")
    assert described(table.box.session.snapshot).told[-1].text.startswith("Make my move")
    table.tap("colony")
    assert on_the_table(table.box.session.snapshot).earlier[0].text == "Walk 1 to G3."
