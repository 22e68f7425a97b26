"""The modes of a game in progress: resting between gestures, and choosing on the knob."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from pi_companion.console import words
from pi_companion.console.menu import Entry, Menu, back, command_entry, entry
from pi_companion.console.state import ConsoleState, Mode
from pi_companion.games.moves import Move, Stay, Throw
from pi_companion.games.tabletop import Choice
from pi_companion.session import commands, computer_seats, events
from pi_companion.show import announcer, summaries
from pi_companion.show.catalogue import Catalogue
from pi_companion.show.scene import Scene, Shape, SmallMap
from pi_companion.show.staging import silent, throw_art

#: A list opened by a stray click closes by itself, so that the next flick is a spin.
LIST_PATIENCE = 12.0
#: Seconds of silence: from a turn's end to the call, from the call to the score, and to take up an offer.
BEFORE_CALL, BEFORE_SCORE, OFFER_SECONDS = 1.5, 4.0, 4.0


def choice_entries(
    console: ConsoleState, choices: Iterable[Choice], *, tapped: Move | None = None
) -> list[Entry]:
    """`tapped` is the token of which these are the readings. They are played just as they are."""
    listed = list(choices)
    labels = [choice.label for choice in listed]
    places = tuple({at: None for label in labels for at in (*label.route, label.origin, label.place) if at})

    def choose(choice: Choice) -> None:
        if choice.move:
            console.session.handle(
                commands.Play(choice.move, tapped) if tapped else commands.Pick(choice.move)
            )
        else:
            console.open(
                Menu(console, [*choice_entries(console, choice.steps(), tapped=tapped), back(console)])
            )

    def scene(choice: Choice) -> Scene:
        return Catalogue.of(console.game).scene(choice.label, others=places)

    return [Entry(partial(scene, choice), partial(choose, choice)) for choice in listed]


def report_entries(
    console: ConsoleState, reports: Sequence[Move], *, tapped: Move | None = None
) -> list[Entry]:
    referee = console.referee
    choices = referee.game.tabletop.choices(referee.phase, referee.state, reports) if reports else ()
    return choice_entries(console, choices, tapped=tapped)


def give_back_entries(console: ConsoleState) -> list[Entry]:
    late = console.snapshot.late
    return [command_entry(console, words.LATE_ENTRY(late.seat), commands.GiveBack())] if late else []


def _entries_now(console: ConsoleState) -> list[Entry]:
    return [*report_entries(console, console.referee.reports()), *give_back_entries(console)]


def prompt_scene(console: ConsoleState) -> Scene:
    return summaries.what_now(console.game)


def begin_turn(console: ConsoleState, *, stayed_still: bool = False) -> None:
    """The die tumbles while the roll is being saved, and shows nothing of what will come of it."""
    box_throws = not console.snapshot.preferences.own_die and (stayed_still or not console.game.unmoved)
    box_throws &= not console.referee.out_of_rounds
    console.stage.acknowledge(
        "click" if not box_throws else "spin" if console.referee.game.rules.spinner else "roll"
    )
    match console.session.handle(commands.BeginTurn(stayed_still)):
        case (events.AskIfStayedStill(),):
            console.open(StayedStill(console))
        case (events.AskWhatCameUp(),):
            console.open(Dial(console))


def before_reminder(console: ConsoleState) -> float | None:
    """Seconds of silence, or None if the family wants no reminders."""
    return 2 * console.snapshot.preferences.quiet_spell or None


class Announcing(Mode):
    """Keeps an announcement on the screen, and says it only once."""

    def __init__(self, console: ConsoleState, scene: Scene) -> None:
        super().__init__(console)
        calls = isinstance(scene.art, Shape)
        self._scene = replace(scene, next_seat=None if calls else console.referee.turns.next)

    def scene(self) -> Scene:
        scene, self._scene = self._scene, silent(self._scene)
        return scene

    def push(self) -> None:
        self.turn(1)


class Resting(Announcing):
    """Between gestures. The die begins the next turn, and when all is quiet the next player is called."""

    def __init__(self, console: ConsoleState, scene: Scene) -> None:
        super().__init__(console, scene)
        self.spins = bool(console.referee.game.rules.spinner)
        self._turn_is_open = console.turn_is_open

    def lull(self) -> float | None:
        return (self.console.snapshot.preferences.quiet_spell or None) if self._turn_is_open else BEFORE_CALL

    def after_lull(self) -> None:
        game = self.console.game
        score = summaries.score(game) if summaries.score_has_changed(game.referee) else []
        self.console.go_home(*score, summaries.call(game))

    def die(self) -> None:
        begin_turn(self.console)

    def turn(self, step: int) -> None:
        console = self.console
        if entries := _entries_now(console):
            console.open(Reporting(console, [*entries, back(console)], 0 if step > 0 else len(entries) - 1))
        elif console.snapshot.preferences.own_die and computer_seats.needs_result(console.game):
            console.open(Dial(console))
        else:
            console.go_home(prompt_scene(console))


class Calling(Resting):
    """The next player has been called. The score follows, then one reminder, and then nothing."""

    _lulls_passed = 0

    def lamp(self) -> str | None:
        return self._scene.seat

    def lull(self) -> float | None:
        return (BEFORE_SCORE, before_reminder(self.console), None)[self._lulls_passed]

    def after_lull(self) -> None:
        console = self.console
        self._lulls_passed += 1
        if self._lulls_passed > 1:
            self._scene = summaries.call(console.game, in_full=True)
            console.show()
        elif score := summaries.score(console.game):
            console.show(*score)


class LateOffer(Resting):
    """Offers, for a few seconds, to give a tap to the player before."""

    chooses = True

    def __init__(self, console: ConsoleState, offer: Scene, afterwards: Scene) -> None:
        super().__init__(console, offer)
        self._afterwards = afterwards

    def lull(self) -> float | None:
        return OFFER_SECONDS

    def after_lull(self) -> None:
        self.console.go_home(self._afterwards)

    def push(self) -> None:
        self.console.stage.acknowledge("click")
        self.console.session.handle(commands.GiveBack())

    def turn(self, step: int) -> None:
        self.after_lull()
        self.console.mode.turn(step)


class Reporting(Menu):
    """What can be reported now. It is no question, so the die still rolls."""

    patience = LIST_PATIENCE

    def turn(self, step: int) -> None:
        """Where the knob also spins, turning off the end closes the list: a child's flicks get out."""
        if self.console.referee.game.rules.spinner and not 0 <= self.index + step < len(self.entries):
            self.console.close()
        else:
            super().turn(step)

    def die(self) -> None:
        begin_turn(self.console)


class Dial(Menu):
    """The family's own die or spinner: dial in what came up."""

    ignores_flicks = True

    def __init__(self, console: ConsoleState) -> None:
        referee = console.referee

        def scene(throw: Throw) -> Scene:
            pictured = console.scene(words.DIAL(referee.turns.next, item=throw.faces[0]))
            return (
                pictured
                if referee.game.rules.spinner
                else replace(pictured, picture="die", art=throw_art(referee, throw))
            )

        def choose(throw: Throw) -> None:
            console.session.handle(commands.BeginTurn(stayed_still=True, own_throw=throw))

        throws = [move for move in referee.legal() if isinstance(move, Throw)]
        super().__init__(
            console, [*(Entry(partial(scene, each), partial(choose, each)) for each in throws), back(console)]
        )

    def lamp(self) -> str | None:
        return self.console.referee.turns.next

    def die(self) -> None:
        self.console.show(self.console.scene(words.DIAL_FIRST()))


class Waiting(Menu):
    """The game waits for a choice from this list. After a long quiet it says so, once."""

    ignores_flicks = True
    _reminded = False

    def lull(self) -> float | None:
        return None if self._reminded else before_reminder(self.console)

    def after_lull(self) -> None:
        self._reminded = True
        self._ask_again()

    def _ask_again(self) -> None:
        prompt = replace(prompt_scene(self.console), cue="question")
        self.console.show(*([] if self.scene().wording is prompt.wording else [prompt]))


class Question(Waiting):
    """The rules need an answer, and the die does not skip it."""

    def __init__(self, console: ConsoleState, asked: Scene) -> None:
        # Asked what lies face down, the screen must not seem to know, so it rests on the question.
        first = console.referee.reports()[0]
        unseen = console.referee.game.tabletop.untagged(first) != first
        asking = [Entry(partial(replace, asked), partial(self.turn, 1))] if unseen else []
        super().__init__(console, _entries_now(console) + asking, -len(asking))

    def die(self) -> None:
        self._ask_again()

    def lamp(self) -> str | None:
        """The one who has to answer, who may be a defender."""
        return announcer.prompt(self.console.game).seat


class Moving(Waiting):
    """With a map: moves that the player may make, or not."""

    def __init__(self, console: ConsoleState) -> None:
        stay = command_entry(console, words.STAY(console.referee.turns.actor), commands.Pick(Stay()))
        super().__init__(console, [*_entries_now(console), stay])

    def die(self) -> None:
        begin_turn(self.console)


class StayedStill(Menu):
    def __init__(self, console: ConsoleState) -> None:
        seat = console.referee.turns.actor
        yes = entry(console, words.STAYED_YES(seat), partial(begin_turn, console, stayed_still=True))
        super().__init__(console, [yes, entry(console, words.STAYED_NO(seat), console.close)])

    def die(self) -> None:
        self.console.show()


def _without_screen_for(prompt: Scene, scenes: Sequence[Scene]) -> Sequence[Scene]:
    """A map with an arrow on it asks "which way?" by itself, so only the voice asks too."""
    *earlier, before, last = scenes
    if last.wording != prompt.wording or last.throws:
        return scenes
    question = last.speech.removeprefix(f"{last.title}: ")
    return [*earlier, replace(before, speech=f"{before.speech} {question}".strip())]


def table_mode(console: ConsoleState, scenes: Sequence[Scene]) -> tuple[Mode, Sequence[Scene]]:
    """The mode for the game as it stands, and which of the scenes come before its own."""
    referee = console.referee
    if referee.asking:
        prompt = prompt_scene(console)
        asked = scenes[-1] if scenes and scenes[-1].wording is prompt.wording else prompt
        question = Question(console, asked)
        if question.scene().wording is prompt.wording:
            return question, [scene for scene in scenes if scene is not asked]
        if isinstance(question.scene().art, SmallMap) and len(scenes) > 1:
            return question, _without_screen_for(prompt, scenes)
        return question, scenes or [prompt]
    *passing, last = scenes or [prompt_scene(console)]
    if last.wording is words.LATE_OFFER:
        refused = passing[-1].wording.is_refusal
        return LateOffer(console, last, prompt_scene(console) if refused else silent(passing[-1])), passing
    if referee.allows(Stay()) and not console.game.stayed and referee.reports():
        return Moving(console), scenes
    calls = last.wording is announcer.next_up(console.game).wording
    return (Calling if calls else Resting)(console, last), passing
