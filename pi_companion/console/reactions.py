"""What the box shows, and which mode it goes to, for the session's events. A phone may have caused them."""

from dataclasses import replace
from functools import partial

from pi_companion import languages
from pi_companion.console import computer_modes, phone_words, tuning, words
from pi_companion.console.enrolment import Enrolling
from pi_companion.console.main_menu import whereabouts
from pi_companion.console.menu import Menu, Pages, command_entry, entry
from pi_companion.console.phone import Pairing
from pi_companion.console.state import ConsoleState
from pi_companion.console.table_modes import prompt_scene
from pi_companion.console.teaching import Lessons
from pi_companion.games.messages import quoted
from pi_companion.games.moves import Repair, Stay
from pi_companion.session import commands, events
from pi_companion.session.events import SessionEvents
from pi_companion.show import summaries
from pi_companion.show import words as shown
from pi_companion.show.scene import Scene, SmallMap
from pi_companion.show.staging import scenes_for, silent


def react(console: ConsoleState, happened: SessionEvents, flick: float) -> None:
    snapshot = console.snapshot
    if snapshot.language != languages.current.get():
        languages.current.set(snapshot.language)
        if happened and console.at_home and snapshot.game:
            console.go_home()
    console.stage.set_sound(snapshot.preferences.volume, snapshot.preferences.quiet)
    scenes = [scene for event in happened for scene in scenes_for(event, snapshot, flick)]
    match happened[0] if happened else None:
        case events.Played():
            scenes = _without_repeats(console, scenes, several_moves=len(happened) > 1)
            console.go_home(*_with_closing_scenes(console, scenes), *_late_offer(console))
        case events.Undone():
            console.go_home(*scenes, prompt_scene(console))
        case events.Illegal() | events.OutOfReach():
            console.go_home(*scenes, *(_late_offer(console) or [prompt_scene(console)]))
        case events.GameStarted(guided=True):
            console.open_from_home(Lessons(console), console.scene(words.LESSON_FIRST()))
        case events.ComputerMayGoOn():
            computer_modes.go_on(console)
        case events.GameTakenUp():
            pages = Pages(console, whereabouts(console))
            console.open_from_home(pages, console.scene(words.ASIDE_BACK()), *summaries.recap(console.game))
        case events.GameStarted():
            story = None if console.game.follows else console.referee.game.words.story
            console.go_home(
                *_rest_of_celebration(console),
                *([console.scene(story())] if story else []),
                prompt_scene(console),
            )
        case events.GamePutAside() | events.WentBackToLastGame():
            console.go_home(*scenes)
        case events.Renamed() if console.at_home:
            console.go_home()
        case events.SaveFailed(can_retry=True):
            console.drop(CannotSave)
            console.open(CannotSave(console), *scenes)
        case events.EnrolmentAdvanced() if console.is_open(Enrolling):
            console.show()
        case events.EnrolmentAdvanced():
            console.open(Enrolling(console))
        case events.EnrolmentEnded():
            if isinstance(mode := console.mode, Enrolling) and not mode.replacing_lost:
                console.close(*scenes)
            elif console.is_open(Enrolling):
                console.go_home(*scenes)
        case events.TagNotAsked():
            console.show(console.scene(words.TOKENS_NOT_ONE()))
        case events.PairingCancelled() if isinstance(console.mode, Pairing):
            console.go_home(console.scene(phone_words.PHONE_CODE_CANCELLED()))
        case events.PhonePaired():
            if isinstance(console.mode, Pairing):
                console.go_home(*scenes, *([prompt_scene(console)] if snapshot.game else []))
        case _ if scenes:
            console.show(*scenes)
    if any(
        isinstance(event, events.PartReported | events.SaveFailed | events.SavingAgain) for event in happened
    ):
        console.stage.set_blink_code(tuning.blink_code(console))


def recap(console: ConsoleState) -> list[Scene]:
    """For an unfinished game at power-on. A turn that the box cannot see the end of is taken to be over."""
    game, referee = console.game, console.referee
    must_choose = referee.asking or (console.turn_is_open and referee.allows(Stay()))
    up_next = prompt_scene(console) if must_choose else summaries.call(game, in_full=True)
    return [*summaries.recap(game), up_next]


def _rest_of_celebration(console: ConsoleState) -> list[Scene]:
    """For when a phone starts the next game at once. The voice keeps the orders by itself."""
    unfinished = console.stage.unfinished if console.mode.celebrates else []
    return [replace(scene, speech="", order=False) if scene.order else scene for scene in unfinished]


def _late_offer(console: ConsoleState) -> list[Scene]:
    late, referee = console.snapshot.late, console.referee
    offered = late and late.likely and not (referee.asking or referee.over)
    return [console.scene(words.LATE_OFFER(late.seat))] if late and offered else []


def _without_repeats(console: ConsoleState, scenes: list[Scene], *, several_moves: bool) -> list[Scene]:
    """Silences a way that has just been read out, and drops a question that the same tap has answered."""
    first, *rest = scenes
    if isinstance(first.art, SmallMap) and isinstance(console.mode, Menu):
        if console.stage.has_finished and console.mode.scene().text == first.text:
            first = replace(first, speech="")
        if several_moves:
            rest = [scene for scene in rest[:-1] if scene.cue != "question"] + rest[-1:]
    return [first, *rest]


def _with_closing_scenes(console: ConsoleState, scenes: list[Scene]) -> list[Scene]:
    """The last scene is the one that stays on the screen."""
    referee, lessons = console.referee, _lessons(console, scenes)
    if referee.over:
        return [*scenes, *summaries.ending(console.game)]
    if referee.last and isinstance(referee.last.move, Repair | Stay):
        return [*scenes, prompt_scene(console)]
    return [*scenes, *lessons, silent(scenes[-1])] if lessons else scenes


def _lessons(console: ConsoleState, scenes: list[Scene]) -> list[Scene]:
    """In a guided game, the rules that these scenes bring up for the first time."""
    game, taught = console.referee.game, dict(console.snapshot.preferences.taught)
    if game.name not in taught:
        return []
    known = taught.pop(game.name)
    cited = dict.fromkeys(scene.wording.rule for scene in scenes)
    new = [rule for rule in cited if rule and rule not in known and not console.referee.over]
    if not console.referee.over:
        taught[game.name] = [*known, *new]
    console.remember(partial(replace, taught=taught))
    return [console.scene(words.TEACH(text=quoted(game.words.rulings[rule].text))) for rule in new]


class CannotSave(Menu):
    """The card is full or read-only. This is a question, which the die does not skip."""

    def __init__(self, console: ConsoleState) -> None:
        entries = [
            command_entry(console, words.DISK_RETRY(), commands.RetrySave()),
            command_entry(console, words.DISK_PLAY_ON(), commands.RetrySave(or_play_unsaved=True)),
            entry(console, words.MENU_BACK(), console.go_home),
        ]
        super().__init__(console, entries)

    def die(self) -> None:
        self.console.show(self.console.scene(shown.DISK_FAILED()))
