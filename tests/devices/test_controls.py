import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pi_companion.app.config import Config
from pi_companion.devices.gestures import DiePressed, KnobHeld, KnobPushed, KnobTurned
from pi_companion.devices.gpio.encoder import CYCLE
from pi_companion.devices.settings import KnobConfig, NfcConfig
from tests.support.bench import Bench

BOUNCES = st.lists(st.tuples(st.floats(0.0001, 0.004), st.floats(0.0001, 0.004)), max_size=3)


def work(bench, switch, down, bounces=()):
    for first, second in bounces:
        switch(down)
        bench.wait(first)
        switch(not down)
        bench.wait(second)
    switch(down)


def kinds(bench):
    return [type(gesture) for gesture in bench.heard()]


def steps(bench):
    return [gesture.step for gesture in bench.heard()]


def test_a_press_counts_after_two_milliseconds_and_is_dated_from_its_edge(bench):
    began = bench.clock()
    bench.hand.die(True)
    bench.wait(0.0021)
    assert bench.heard() == [DiePressed(began)]


@pytest.mark.parametrize("seconds", [20e-6, 0.001])
@pytest.mark.parametrize(("button", "meaning"), [("die", DiePressed), ("knob_push", KnobPushed)])
def test_spikes_are_no_press_and_hide_none(bench, button, meaning, seconds):
    switch = getattr(bench.hand, button)
    for gap in [1, 0.1] + [0.002] * 50:
        switch(True)
        bench.wait(seconds)
        switch(False)
        bench.wait(gap)
    assert bench.heard() == []
    for down in (True, False):
        switch(down)
        bench.wait(0.05)
    assert kinds(bench) == [meaning]


def test_a_spike_whose_end_is_reported_late_is_no_press(bench):
    began, report = bench.clock(), bench.hand.pins.pin(5).when_changed
    report(began, 0)
    bench.wait(0.05)
    report(began + 20e-6, 1)
    bench.wait(1)
    assert bench.heard() == []


@given(st.lists(st.tuples(BOUNCES, st.sampled_from([0.04, 0.3, 1.5]), BOUNCES), min_size=1, max_size=3))
def test_each_press_counts_once_however_it_bounces_or_is_held(presses):
    bench = Bench(Config(nfc=NfcConfig(reader="none"))).switch_on()
    for going_down, held, coming_up in presses:
        for switch, meaning in ((bench.hand.die, DiePressed), (bench.hand.knob_push, KnobPushed)):
            work(bench, switch, True, going_down)
            bench.wait(held)
            work(bench, switch, False, coming_up)
            bench.wait(0.05)
            assert kinds(bench) == [KnobHeld if meaning is KnobPushed and held > 0.7 else meaning]
    bench.close()


def test_a_hold_is_posted_while_the_knob_is_still_down(bench):
    began = bench.clock()
    bench.hand.knob_push(True)
    bench.wait(0.69)
    assert bench.heard() == []
    bench.wait(0.02)
    assert bench.heard() == [KnobHeld(began + 0.7)]


def test_a_crackle_does_not_turn_a_hold_into_a_push(bench):
    for down, seconds in ((True, 0.3), (False, 0.002), (True, 0.5), (False, 0.1)):
        bench.hand.knob_push(down)
        bench.wait(seconds)
    assert kinds(bench) == [KnobHeld]


def test_a_hold_is_not_lost_when_the_loop_is_too_busy_to_tick(bench):
    bench.hand.knob_push(True)
    bench.clock.advance(1)
    bench.hand.knob_push(False)
    bench.wait(1)
    assert kinds(bench) == [KnobHeld]


def test_the_loop_is_woken_for_the_knobs_deadline(build):
    wakes = []
    bench = build().switch_on(wake=lambda: wakes.append(1))
    assert bench.kit.tick() is None
    bench.hand.knob_push(True)
    began = bench.clock()
    assert (wakes, bench.kit.tick()) == ([1], began + 0.002)
    bench.wait(0.01)
    assert bench.kit.tick() == began + 0.7


def test_a_knob_that_slips_under_the_push_chooses_what_was_shown(bench):
    bench.hand.knob_push(True)
    bench.hand.turn(1)
    bench.wait(0.1)
    bench.hand.knob_push(False)
    bench.hand.turn(1)
    assert kinds(bench) == [KnobPushed, KnobTurned]


def test_edges_that_arrive_late_are_judged_by_their_own_times(bench):
    began, report = bench.clock(), bench.hand.pins.pin(5).when_changed
    for delay, stamp, level in ((0, 0, 0), (0, 0.01, 1), (0.2, 0.012, 0), (0.2, 0.1, 1)):
        bench.clock.now = began + stamp + delay
        report(began + stamp, level)
    assert kinds(bench) == [DiePressed]


def test_stamps_from_a_wall_clock_that_jumps_are_not_believed(bench):
    report = bench.hand.pins.pin(5).when_changed
    for stamp, level in ((1.8e9, 0), (1.8e9, 1), (5.0, 0), (5.0, 1)):
        bench.wait(0.1)
        report(stamp, level)
    assert [gesture.at for gesture in bench.heard()] == pytest.approx([1000.1, 1000.3])


@pytest.mark.parametrize("step", ["full", "half"])
@pytest.mark.parametrize("reverse", [False, True])
def test_no_click_is_lost_at_a_hundred_a_second(build, step, reverse):
    bench = build(Config(knob=KnobConfig(step=step, reversed=reverse))).switch_on()
    clicks = [1] * 41 + [-1] * 40 + [1, -1] * 10
    for click in clicks:
        bench.hand.turn(click)
        bench.wait(0.01)
    assert steps(bench) == clicks


@pytest.mark.parametrize(
    ("edges", "clicks"),
    [("abAB", [1]), ("baBA", [-1]), ("aAabBbAaABbB", [1]), ("aA", []), ("abBA", []), ("abAaBA", [])],
)
def test_a_jiggle_is_no_click_and_a_bounce_is_one(bench, edges, clicks):
    """Small letters are falling edges."""
    for edge in edges:
        bench.hand.pins.pin(17 if edge in "aA" else 27).ground(edge.islower())
    assert steps(bench) == clicks


def move_lines(bench, levels):
    for pair in levels:
        for number, high in zip((17, 27), pair, strict=True):
            bench.hand.pins.pin(number).ground(not high)
        bench.wait(0.005)


def test_every_click_counts_on_a_knob_whose_lines_rest_low(build):
    knob, bench = json.loads(Path(__file__).with_name("knob-resting-low.json").read_text()), build()
    for number in (17, 27):
        bench.hand.pins.pin(number).ground(True)
    bench.switch_on()
    counted = []
    for clicks in knob["clicks"]:
        move_lines(bench, knob["one_way" if clicks > 0 else "other_way"] * abs(clicks))
        counted.append(sum(steps(bench)))
    assert counted == knob["clicks"]


@pytest.mark.parametrize("rest", range(1, 4))
def test_a_knob_that_was_between_clicks_at_the_start_is_right_once_it_has_rested(bench, rest):
    move_lines(bench, CYCLE[1 : rest + 1])
    bench.wait(3)
    bench.heard()
    for click in (1, -1, -1, 1):
        move_lines(bench, [CYCLE[(rest + click * edge) % 4] for edge in range(1, 5)])
        assert steps(bench) == [click]


def test_the_knob_can_be_retuned_live(build):
    bench = build(encoder="half", knob_reversed=True).switch_on()
    for tuning, expected in (
        (("full", False), [-1] * 2),
        (("half", False), [-1] * 4),
        (("half", True), [1] * 4),
    ):
        bench.kit.retune("ssd1306", *tuning)
        for _ in range(4):
            bench.hand.turn(1)
        assert steps(bench) == expected


def test_a_button_that_is_down_from_the_start_is_no_press_and_is_reported_stuck(build):
    bench = build()
    bench.hand.die(True)
    bench.hand.knob_push(True)
    bench.switch_on().wait(1)
    bench.hand.knob_push(False)
    bench.wait(30)
    assert "die button is stuck" in bench.problems("controls")[-1]
    bench.hand.die(False)
    bench.wait(0)
    assert (bench.heard(), bench.problems("controls")[-1]) == ([], "")
