import math
from dataclasses import replace
from itertools import islice
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ImageChops

from benchmarks.games import shipped_board
from benchmarks.generated_boards import generated_board
from pi_companion.console.lists import report_entries
from pi_companion.games.tabletop import Marker
from pi_companion.referee.cast import Cast
from pi_companion.seats import SEATS
from pi_companion.session.snapshot import CurrentGame
from pi_companion.show.neighbourhood import MARGIN, in_view, neighbourhood
from pi_companion.show.scene import SmallMap
from pi_companion.show.shapes import shape
from pi_companion.show.small_map import draw_small_map
from tests.support.screen import gallery
from tests.support.stage import board
from tests.support.ways import choosing

GRID = board(
    {f"{x}-{y}": (x * 50, y * 50) for x in range(50) for y in range(40)},
    [[f"{x}-{y}" for x in range(50)] for y in range(40)]
    + [[f"{x}-{y}" for y in range(40)] for x in range(50)],
)
AROUND = ("19-20", "21-20", "20-19", "20-21")


def shows(view, space, icon):
    """Whether the icon is on that space: lit, or dark on the target's lit patch."""
    x, y = neighbourhood(view).points[space]
    left, top = x - icon.width // 2, y - icon.height // 2
    there = draw_small_map(view, gallery("giants")).crop((left, top, left + icon.width, top + icon.height))
    return (ImageChops.invert(there) if space == view.target else there).tobytes() == icon.tobytes()


@pytest.mark.parametrize(("dx", "dy"), [(1, 0), (-6, 0), (0, 1), (0, -6), (3, 3), (-2, 4), (25, -15)])
def test_the_target_lies_the_same_way_as_on_the_board(dx, dy):
    view = SmallMap(GRID, (), "20-20", f"{20 + dx}-{20 + dy}")
    points, *_ = neighbourhood(view)
    (x0, y0), (x1, y1) = points[view.origin], points[view.target]
    assert math.atan2(y0 - y1, x1 - x0) == pytest.approx(math.atan2(dy, dx), abs=0.1)
    assert len(points) <= 150


def test_only_the_pieces_at_the_two_ends_are_drawn():
    ends = (Marker("red", "20-20"), Marker("fuel", "21-20"))
    views = [
        SmallMap(GRID, markers, "20-20", "21-20", AROUND)
        for markers in (ends, (*ends, Marker("giant", "19-20"), Marker("blue", "20-21")))
    ]
    assert shows(views[0], "21-20", gallery("giants").tiny("fuel"))
    assert shows(views[0], "20-20", shape("red", 9))
    assert len({draw_small_map(view, gallery("giants")).tobytes() for view in views}) == 1


@pytest.mark.parametrize("game", ["giants", "bugs"])
def test_the_map_holds_still_while_the_knob_goes_through_a_list(game):
    for referee in islice(choosing(generated_board(game, 0)), 25):
        console = SimpleNamespace(game=CurrentGame(referee, Cast()), referee=referee)
        views = [entry.scene().art for entry in report_entries(console, referee.reports())]
        maps = [view for view in views if view]
        assert len({frozenset(neighbourhood(view).points.items()) for view in maps}) == 1
        assert len({draw_small_map(view, gallery(game)).tobytes() for view in maps}) == len(maps)


def test_the_route_that_is_drawn_is_the_one_in_the_words():
    by_the_top, by_the_side = ("20-20", "20-22", "22-22"), ("20-20", "22-20", "22-22")
    for route, other in ((by_the_top, by_the_side), (by_the_side, by_the_top)):
        view = SmallMap(GRID, (), "20-20", "22-22", route + other, route)
        art, points = draw_small_map(view, gallery("giants")), neighbourhood(view).points
        dots = [art.crop((x - 1, y - 1, x + 2, y + 2)) for x, y in (points[route[1]], points[other[1]])]
        assert [all(dot.convert("L").tobytes()) for dot in dots] == [True, False]


def test_a_win_does_not_look_like_a_wrong_finish():
    crater = shipped_board("space")
    finish = crater.of_kind("finish")[0]
    view = SmallMap(crater, (), crater.neighbours[finish.name][0], finish.name)
    x, y = neighbourhood(view).points[finish.name]
    stranger = next(seat for seat in SEATS if seat not in finish.seats)
    for seat, picture in ((finish.seats[0], "finish"), (stranger, "wrong-finish")):
        there = draw_small_map(view, gallery("space"), seat).crop((x - 3, y - 3, x + 4, y + 4))
        assert ImageChops.invert(there).tobytes() == gallery("space").tiny(picture).tobytes()


COORDINATES = st.sampled_from([0, 1, 1e-320, 1.7e308, -1.7e308]) | st.floats(-100, 100)


@given(st.lists(st.tuples(COORDINATES, COORDINATES), min_size=2, max_size=12), st.booleans(), st.data())
def test_both_ends_show_apart_whatever_the_coordinates(places, joined, data):
    names = [f"s{n}" for n in range(len(places))]
    tracing = board(dict(zip(names, places, strict=True)), [names] if joined else [])
    origin, target = data.draw(st.tuples(*[st.sampled_from(names)] * 2))
    view = SmallMap(tracing, (Marker("giant", target),), origin, target)
    points, *_ = neighbourhood(view)
    assert in_view(points[origin], MARGIN) and in_view(points[target], MARGIN)
    assert origin == target or math.dist(points[origin], points[target]) >= 13
    for shown in (view, replace(view, others=tuple(names))):
        assert draw_small_map(shown, gallery("giants")).getbbox()


@pytest.mark.parametrize("seat", ["red", "yellow"])
def test_on_a_shared_space_the_scenes_own_seat_is_the_one_drawn(seat):
    shared, alone = ((Marker("red", "20-20"), Marker("yellow", "20-20")), (Marker(seat, "20-20"),))
    maps = [
        draw_small_map(SmallMap(GRID, markers, "20-20", "21-20"), gallery("giants"), seat)
        for markers in (shared, alone)
    ]
    assert maps[0] == maps[1]
