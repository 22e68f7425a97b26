from itertools import product

import pytest
from PIL import Image, ImageColor

from pi_companion.devices.voice.effects import effect_seconds
from pi_companion.games.registry import GAMES
from pi_companion.seats import SEATS
from pi_companion.show import score
from pi_companion.show.animations import ANIMATIONS
from pi_companion.show.gallery import Gallery, read_picture
from tests.support.screen import gallery, shows_picture
from tests.support.stage import Audience, scene


@pytest.mark.parametrize("game", GAMES)
def test_every_picture_fits_its_place_and_is_like_no_other(game):
    pictures = {name: gallery(game).picture(name) for name in gallery(game).pictures}
    for name, picture in pictures.items():
        assert picture.getbbox() and max(picture.size) <= (9 if name.startswith("tiny-") else 40), name
    assert len({(picture.size, picture.tobytes()) for picture in pictures.values()}) == len(pictures)


@pytest.mark.parametrize(
    ("mode", "dark", "light"),
    [
        ("L", 20, 230),
        ("I;16", 0, 65535),
        ("RGB", "#101020", "#f0f0e0"),
        ("RGBA", "black", "white"),
        ("RGBA", "#ffffff00", "white"),
        ("LA", (255, 0), (255, 255)),
        ("P", (0, 0, 0), (255, 255, 255)),
    ],
)
def test_a_picture_reads_the_same_however_an_editor_saves_it(tmp_path, mode, dark, light):
    trophy = gallery().picture("trophy")
    saved = Image.new(mode, trophy.size, light)
    for x, y in product(range(trophy.width), range(trophy.height)):
        if not trophy.getpixel((x, y)):
            saved.putpixel((x, y), ImageColor.getcolor(dark, mode) if isinstance(dark, str) else dark)
    saved.save(tmp_path / "trophy.png")
    assert read_picture(tmp_path / "trophy.png").tobytes() == trophy.tobytes()


@pytest.mark.parametrize(("game", "name"), [(game, name) for game in GAMES for name in gallery(game).cues])
def test_every_cue_has_its_own_tune_that_a_small_buzzer_can_play(game, name):
    cue = gallery(game).cues[name]
    pitches = [hertz for hertz, _ in score.tune(cue.tune).steps if hertz]
    assert min(pitches) > 250 and max(pitches) < 1760
    assert [other.tune for other in gallery(game).cues.values()].count(cue.tune) == 1
    assert all(lit <= {*SEATS, "alarm"} for lit, _ in score.lights(cue.lights, "red").steps)
    assert cue.animation in ("", "tumble", "wheel", *ANIMATIONS)
    assert not cue.effect or 0 < effect_seconds(cue.effect) < 2
    assert cue.ring in ("", "spin", "capture", "escape", "pit", "win")


def test_notes_are_at_concert_pitch():
    steps = score.tune("A4:2 -:1 C#5:1 Bb3:0.5").steps
    assert [hertz and round(hertz) for hertz, _ in steps] == [440, None, 554, 233]
    assert [end for _, end in steps] == pytest.approx([0.1, 0.15, 0.2, 0.225])


def test_capture_escape_and_the_pit_differ_in_lights_and_animation_and_all_use_the_alarm():
    patterns = set()
    for game, name in (("giants", "captured"), ("giants", "escaped"), ("space", "pit")):
        box = Audience()
        box.stage.play([], scene(picture=name, cue=name, seat="red", game=game), "green")
        assert not shows_picture(box.frame, name)
        box.watch(2)
        assert shows_picture(box.frame, name) and box.lit == {"green"}
        assert any("alarm" in lit for lit in box.lights)
        patterns |= {tuple(box.lights), gallery(game).cues[name].animation}
    assert len(patterns) == 6


def test_a_games_own_picture_comes_first_and_is_no_other_games(tmp_path):
    (tmp_path / "pictures").mkdir()
    Image.new("1", (3, 2), "white").save(tmp_path / "pictures/trophy.png")
    assert Gallery(tmp_path, {}).picture("trophy").size == (3, 2) != gallery().picture("trophy").size
    assert gallery("any").picture("any") != gallery("space").picture("any")


def test_a_missing_picture_or_cue_does_not_stop_the_game():
    box = Audience()
    box.stage.play([], scene(picture="unheard-of", cue="unheard-of"), "red")
    assert box.words == "Title Some words." and shows_picture(box.frame, "box")
