"""The box in another language."""

from dataclasses import replace
from unittest.mock import Mock

import pytest

from pi_companion.app.config import BoxConfig, Config
from pi_companion.console.menu import Menu
from pi_companion.devices.settings import VoiceConfig
from pi_companion.devices.voice import speaker
from pi_companion.devices.voice.clip import Clip
from tests.support import pseudo
from tests.support.table import QUIET_PARTS

UNCHOSEN = replace(Config(**QUIET_PARTS), box=BoxConfig())
WITH_A_VOICE = replace(UNCHOSEN, voice=VoiceConfig(device="null"))
RECORDS = {
    "giants": "game giants;players red green;roll 6;roll 1;roll 2",
    "giants on a map": "game giants;board giants-garden;players red green;roll 6;roll 1;roll 4",
    "bugs": "game bugs;players red green;roll 2",
    "bugs on a map": "game bugs;board bugs-meadow;players red green;roll 3",
    "space": "game space;players red green",
    "any": "game any;players red green",
}


@pytest.fixture
def asked(monkeypatch):
    """Each sentence that a synthesiser is asked for, with the language that it was chosen to speak."""
    asked = []

    def synthesiser(language):
        return Mock(
            start=lambda text, _: asked.append((language, text)), collect=lambda: Clip(16000, b""), rate=16000
        )

    monkeypatch.setattr(
        speaker, "choose_synthesiser", lambda _config, language, _cache: synthesiser(language)
    )
    monkeypatch.setattr(speaker, "effect_maker", lambda _: synthesiser(None))
    monkeypatch.setattr(speaker, "Playback", lambda _: Mock(wants_more=True, is_open=False))
    return asked


def every_entry(table):
    mode = table.box.console.state.mode
    for _ in range(len(mode.entries) if isinstance(mode, Menu) else 0):
        table.turn(1)
        yield from table.box.stage.scenes


@pytest.mark.parametrize("record", RECORDS.values(), ids=RECORDS)
def test_no_word_escapes_the_catalogue(make_table, monkeypatch, record):
    pseudo.install(monkeypatch)
    table = make_table(replace(UNCHOSEN, box=BoxConfig(pseudo.CODE))).switch_on(record)
    scenes = list(table.box.stage.scenes)
    for _ in range(6):
        table.press_die(then=1.1)
        scenes += table.box.stage.scenes
        table.turn(1)
        scenes += table.box.stage.scenes
        table.wait(1)
        table.push()
        scenes += table.box.stage.scenes
    table.hold()
    scenes += every_entry(table)
    texts = {text for scene in scenes for text in (scene.title, scene.text, scene.speech)}
    assert len(texts) > 15
    assert [text for text in texts if pseudo.escaped(text)] == []


def test_a_new_box_asks_in_each_language_and_remembers_the_answer(make_table, asked):
    table = make_table(WITH_A_VOICE).switch_on()
    table.wait(60)
    offered = {"en": "English", "de": "Deutsch", "es": "Español", "fr": "Français"}
    assert {(code, text) for code, text in asked if text[:-1] in offered.values()} == {
        (code, f"{name}:") for code, name in offered.items()
    }
    table.choose("Deutsch")
    assert table.restart().box.stage.scenes[-1].language == "de"
    assert table.box.stage.scenes[-1].title not in offered.values()


def test_a_box_that_has_been_played_on_does_not_ask(make_table):
    table = make_table(UNCHOSEN).switch_on(RECORDS["bugs"]).restart()
    assert table.box.stage.scenes[0].title == "Welcome back!"


def test_the_language_changes_in_mid_game_and_the_record_does_not(make_table, asked):
    table = make_table(WITH_A_VOICE).switch_on(RECORDS["bugs"])
    table.menu("Settings", "Language", "Español")
    table.press_die(3)
    table.tap("leaf red1")
    assert table.lines() == ["roll 2", "roll 3", "leaf red1"]
    assert "Rojo" in table.listen(3) and {code for code, text in asked if "Rojo" in text} == {"es"}


def test_the_config_overrides_the_familys_choice(make_table):
    table = make_table(UNCHOSEN).switch_on()
    table.choose("Deutsch")
    table.config = replace(UNCHOSEN, box=BoxConfig("fr"))
    assert {scene.language for scene in table.restart().box.stage.scenes} == {"fr"}


@pytest.mark.parametrize(("language", "choice"), [("fr", "Vers la Mer ?"), ("es", "¿Hacia el Mar?")])
def test_a_choice_that_was_heard_out_is_not_said_again(make_table, language, choice):
    record = "game space;board space-crater;players red green;spin straight"
    table = make_table(replace(UNCHOSEN, box=BoxConfig(language))).switch_on(record)
    table.press_die("any", then=12)
    table.turn_to(choice.strip("¿ ?"))
    assert table.listen(5).endswith(choice)
    table.push()
    assert choice.strip("¿ ?") not in table.listen(3)
    assert table.lines()[-1].startswith("move ")
