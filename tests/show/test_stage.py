from itertools import groupby, pairwise

import pytest

from pi_companion.show.scene import Die, Wheel
from tests.support.screen import gallery, read_die, read_screen, shows_picture
from tests.support.stage import Audience, bytes_changed, scene

SECTIONS = tuple((name, 1) for name in ("straight", "right", "any", "diagonal", "left"))
RESTING = scene("Green", "Press the die.", "die", "prompt", "Green's turn")
CAPTURED = scene("CAPTURED", "Go to the Lab.", "captured", "captured", "Captured!", seat="blue")
LONG = " ".join(f"word{n}" for n in range(30))


def rolled(pips):
    return scene(f"Rolled {pips}", f"Move {pips}.", "die", "roll", f"Red rolled {pips}.", art=Die(pips))


def spun(stop, flick=0.0):
    return scene("Spun", SECTIONS[stop][0], "spinner", "spin", art=Wheel(SECTIONS, stop, flick))


@pytest.fixture
def box():
    return Audience()


def test_a_scene_shows_sounds_and_is_spoken_in_the_same_call(box):
    box.stage.play([], RESTING, "green")
    assert box.words == "Green Press the die."
    assert (box.lit, box.said, round(box.hertz)) == ({"green"}, ["Green's turn."], 784)
    assert box.stage.scenes == (RESTING,)


def test_passing_scenes_go_by_in_order_and_the_resting_one_stays(box):
    box.stage.play([rolled(4), CAPTURED], RESTING, "green")
    box.watch(60)
    seen = [words for words, _ in groupby(map(read_screen, box.frames)) if words]
    assert seen == ["Rolled 4 Move 4.", "CAPTURED Go to the Lab.", "Green Press the die."]
    assert (box.lit, box.hertz) == ({"green"}, None)
    assert box.glows == [("green", None), ("green", "capture"), ("green", None)]


def test_a_passing_die_stays_only_briefly(box):
    box.stage.play([rolled(4)], RESTING, "green")
    box.watch(1)
    assert read_die(box.frame) == 4
    box.watch(0.8)
    assert box.words == "Green Press the die."


def test_the_voice_waits_for_the_die_and_then_says_each_scene(box):
    box.stage.play([rolled(4), CAPTURED], RESTING, "green")
    box.watch(0.5)
    assert box.said == []
    box.watch(60)
    assert box.said == ["Red rolled 4.", "Captured!", "Green's turn."]


def test_a_new_play_replaces_an_animation_at_once(box):
    box.stage.play([CAPTURED], RESTING, "green")
    box.watch(0.1)
    assert "alarm" in box.lit
    box.stage.play([], scene("Menu", "Undo"), "red")
    assert (box.words, box.lit, box.said) == ("Menu Undo", {"red"}, ["Captured!"])
    box.watch(60)
    assert (box.words, box.hertz) == ("Menu Undo", None)


@pytest.mark.parametrize("pips", range(1, 7))
def test_the_die_tumbles_to_its_pips_within_a_second(box, pips):
    box.stage.play([], rolled(pips), "red")
    box.watch(1)
    assert read_die(box.frame) == pips
    assert len({frame.tobytes() for frame in box.frames}) > 18


def test_the_tumble_gives_nothing_away_until_it_lands_on_the_face_that_was_rolled():
    one, six = Audience(), Audience()
    for box, pips in ((one, 1), (six, 6)):
        box.stage.play([], rolled(pips), "red")
        box.watch(1)
    assert one.frames[:15] == six.frames[:15]
    assert one.frames[-2] != six.frames[-2]


@pytest.mark.parametrize("flick", [0, 14, -40, 5000])
@pytest.mark.parametrize("stop", range(5))
def test_the_wheel_ends_on_its_sections_large_picture_whatever_the_flick(box, stop, flick):
    box.stage.play([], spun(stop, flick), "red")
    box.watch(2.5)
    assert shows_picture(box.frame, SECTIONS[stop][0])


def test_a_late_tick_skips_to_the_present(box):
    box.stage.play([spun(1), CAPTURED], RESTING, "green")
    box.clock.advance(30)
    box.stage.tick()
    assert (box.words, box.lit, box.hertz, len(box.frames)) == ("Green Press the die.", {"green"}, None, 2)


@pytest.mark.parametrize("cue", [name for name, cue in gallery().cues.items() if cue.animation])
def test_animations_are_short_and_change_few_bytes_a_frame(box, cue):
    opening = {"roll": rolled(6), "spin": spun(2, 60)}.get(cue) or scene(picture="green", cue=cue)
    box.stage.play([], opening, "red")
    box.watch(2.5)
    moving = list(box.frames)
    box.watch(60)
    assert box.frames == moving
    assert len({frame.tobytes() for frame in moving}) > 4
    assert max(bytes_changed(a, b) for a, b in pairwise(moving[:-1])) < 300


@pytest.mark.parametrize("lamp", ["red", None])
@pytest.mark.parametrize("cue", ["roll", "spin", "tap", "click"])
def test_a_gesture_is_acknowledged_at_once_and_things_go_back_if_nothing_follows(box, cue, lamp):
    box.stage.play([], RESTING, lamp)
    box.watch(5)
    frame, lit = box.frame, box.lit
    box.stage.acknowledge(cue)
    assert box.lit != lit and box.hertz
    assert (box.frame != frame) == (cue in ("roll", "spin"))
    box.watch(0.5)
    assert (box.frame, box.lit, box.hertz) == (frame, lit, None)


def test_long_text_turns_its_own_pages_and_comes_round_again(box):
    box.stage.play([], scene("", LONG), None)
    box.watch(60)
    assert " ".join(map(read_screen, box.frames)).startswith(f"{LONG} {LONG}")


def test_a_passing_scene_shows_all_its_pages(box):
    box.stage.play([scene("", LONG)], RESTING, None)
    box.watch(60)
    assert " ".join(map(read_screen, box.frames)) == f"{LONG} Green Press the die."


def test_at_rest_the_only_wake_up_blanks_the_screen_and_a_gesture_relights_it(box):
    box.stage.play([], RESTING, "green")
    box.watch(5)
    assert box.watch(290) == 0
    box.stage.wake()
    box.watch(299)
    assert not box.stage.asleep
    assert box.watch(3600) == 1
    assert (box.stage.asleep, box.frame, box.lit, box.stage.tick()) == (True, None, {"green"}, None)
    box.stage.wake()
    assert (box.stage.asleep, box.words) == (False, "Green Press the die.")


def test_an_acknowledgement_relights_a_blank_screen(box):
    box.stage.play([], RESTING, "green")
    box.watch(400)
    box.stage.acknowledge("tap")
    assert (box.stage.asleep, box.words) == (False, "Green Press the die.")


@pytest.mark.parametrize(("volume", "quiet"), [(80, True), (0, False)])
def test_quiet_mode_stops_the_tune_and_the_voice_but_not_the_lights(box, volume, quiet):
    box.stage.play([], CAPTURED, "red")
    box.stage.set_sound(volume, quiet)
    assert (box.hertz, box.volume) == (None, 0)
    box.notes, box.said, box.lights = [], [], []
    box.stage.acknowledge("tap")
    box.stage.play([], CAPTURED, "red")
    box.watch(5)
    assert (box.notes, box.volume) == ([], 0)
    assert {"alarm", "blue"} in box.lights
    box.stage.set_sound(40, False)
    box.stage.play([], RESTING, "red")
    assert (box.volume, box.said[-1]) == (40, "Green's turn.") and box.hertz


def test_the_blink_code_repeats_beside_the_seat_lamp_until_cleared(box):
    box.stage.play([], RESTING, "green")
    box.stage.set_blink_code(3)
    box.watch(3.2)
    assert box.lights.count({"green", "alarm"}) == 3
    box.watch(3.3)
    assert box.lights.count({"green", "alarm"}) == 6
    box.watch(0.2)
    box.stage.set_blink_code(None)
    assert box.lit == {"green"}
    assert box.watch(60) == 0


def test_the_notes_of_a_tune_bring_no_extra_frames(box):
    box.stage.play([], spun(2), "red")
    box.watch(10)
    assert len(box.frames) == pytest.approx(1.1 * 30 + 1, abs=1)
