"""The console: gives each gesture to the mode that is open, after weeding out slips."""

import logging

from pi_companion.clock import Clock, earliest
from pi_companion.console import casting, language, reactions, teaching, tuning, words
from pi_companion.console.home import home
from pi_companion.console.knob import Flicks, Slips, section_at
from pi_companion.console.lists import Reporting, ask_which, begin_turn
from pi_companion.console.main_menu import MainMenu
from pi_companion.console.power import IdleWatch
from pi_companion.console.rehearsal import Rehearsal
from pi_companion.console.resting import InPlay
from pi_companion.console.state import ConsoleState, Mode, Services
from pi_companion.console.walking import Walking
from pi_companion.devices import gestures
from pi_companion.devices.uid import is_random
from pi_companion.games.messages import Message
from pi_companion.session import commands, events
from pi_companion.session.session import GameSession
from pi_companion.show import summaries
from pi_companion.show.scene import Scene
from pi_companion.show.stage import Stage

_log = logging.getLogger(__name__)
DOUBLE_PRESS_SECONDS = 1.0
#: A list that nobody turned to must be up for this long before a push chooses from it.
SEEING_SECONDS = 0.7
#: When a phone has opened something on the box, the computer's seats wait this long for anyone to use it.
UNUSED_SECONDS = 15.0


class Console:
    def __init__(self, session: GameSession, stage: Stage, services: Services, clock: Clock) -> None:
        self.state = ConsoleState(session, stage, services, home)
        self._clock = clock
        self._flicks = Flicks(services.config.knob)
        #: The speed of the flick that is being dealt with. It shapes the wheel, and has no say in the result.
        self._flick = 0.0
        self._last_press = float("-inf")
        self._last_gesture = clock()
        #: The mode that was open after that gesture.
        self._mode_in_use: Mode | None = None
        self._idle = IdleWatch(self.state, clock())
        self._rehearsal = Rehearsal(self.state)
        #: The clicks that have moved a choice, in case they turn out to be a flick.
        self._slips = Slips(services.config.knob)
        #: The scenes that the knob's last click brought up. Whoever turned to them is looking at them.
        self._turned_to: tuple[Scene, ...] = ()
        self._is_telling = False
        #: The celebration during which the knob was held. The menu opens when it is over.
        self._held_during: Mode | None = None

    def begin(self, *notices: Message) -> None:
        """An unfinished game goes on after a recap. Notices of damage take the place of the greeting."""
        state = self.state
        reactions.react(state, (), self._flick)
        tuning.retune(state)
        told = [state.scene(notice) for notice in notices]
        if not state.snapshot.game:
            state.go_home(*told, *([] if language.must_be_asked(state) else [state.scene(words.HELLO())]))
        elif state.snapshot.playing and state.referee.last:
            self._recap(told or [state.scene(words.WELCOME_BACK())])
        else:
            state.resume(*told)

    def _recap(self, greeting: list[Scene]) -> None:
        """A turn that the box cannot see the end of is taken to be over."""
        state, game = self.state, self.state.game
        if game.referee.asking or game.may_move:
            state.resume(*greeting, *summaries.recap(game))
        else:
            state.go_home(*greeting, *summaries.recap(game), prompt=summaries.call(game, in_full=True))

    def react(self, happened: events.SessionEvents) -> None:
        if not all(isinstance(event, events.PartReported) for event in happened):
            self._idle.note_use(self._clock())  # It may have come from a phone.
        self._is_telling |= any(isinstance(event, events.Played | events.Undone) for event in happened)
        reactions.react(self.state, happened, self._flick)

    def hear(self, gesture: gestures.Gesture) -> None:
        if isinstance(gesture, gestures.PartChanged):
            if gesture.problem:
                _log.warning("%s: %s", gesture.part, gesture.problem)
            self.state.session.handle(commands.ReportPart(gesture.part, gesture.problem))
            return
        if isinstance(gesture, gestures.VoltageLow):
            _log.warning("The supply's voltage is low.")
            self._idle.note_low_voltage()
            return
        self._last_gesture = gesture.at
        self._idle.note_use(gesture.at)
        self._open_menu(gesture.at)
        if isinstance(gesture, gestures.KnobTurned):
            self._turned(gesture)
        else:
            self._turn_slowly()
            self._pressed_or_tapped(gesture)
        self._mode_in_use = self.state.mode

    def _pressed_or_tapped(self, gesture: gestures.Gesture) -> None:
        match gesture:
            case gestures.DiePressed():
                if self._is_fresh_press(gesture.at):
                    self._die_pressed()
            case gestures.KnobPushed():
                self._pushed()
            case gestures.KnobHeld():
                self._held()
            case gestures.Tapped(uid):
                self._tapped(uid)
            case gestures.TagsCollided() if not self.state.mode.celebrates:
                self.state.show(self.state.scene(words.TAGS_COLLIDED()))
            case gestures.ArrowStopped():
                self._arrow_stopped(gesture)

    def tick(self) -> float | None:
        """Acts on whatever time has decided, and returns when it next must."""
        now = self._clock()
        teaching.note_heard(self.state)
        timers = (
            self._open_menu,
            self._time_out,
            self._idle.tick,
            self._note_quiet,
            self._break_silence,
            self._rehearsal.tick,
        )
        return earliest(timer(now) for timer in timers)

    def _open_menu(self, now: float) -> float | None:
        state = self.state
        if self._held_during is not state.mode:
            return None
        if state.mode.celebrates:
            return state.stage.finishes_at()
        self._held_during = None
        self._held()
        return now

    def quiet_from(self) -> float | None:
        """When the table has heard everything and left the controls alone, or None until a mode closes."""
        state = self.state
        if state.mode.stops_the_game:
            return None
        if state.at_home:
            return max(state.stage.finishes_at(), self._last_gesture)
        if state.mode is self._mode_in_use:
            return self._last_gesture + state.mode.holds_the_game_for
        return state.stage.finishes_at() + UNUSED_SECONDS

    def _note_quiet(self, now: float) -> float | None:
        """Tells the session when a move has been heard out, since its player's time runs from then."""
        if self._is_telling and now < (due := self.state.stage.falls_silent_at()):
            return due
        if self._is_telling and not (self.state.snapshot.playing and self.state.referee.asking):
            self._is_telling = False
            self.state.session.note_quiet()
        return None

    def _break_silence(self, now: float) -> float | None:
        state = self.state
        if (timeout := state.mode.idle_timeout()) is None:
            return None
        quiet_from = max(state.stage.finishes_at(), self._last_gesture)
        if now < (due := quiet_from + timeout) or now < (due := state.mode.idle_from()):
            return due
        state.mode.on_idle()
        return now

    @property
    def choice_is_seen(self) -> bool:
        """Whether a push would act on something that has been on the screen."""
        stage = self.state.stage
        if not self.state.mode.chooses:
            return True
        rested = stage.rested_seconds
        return rested is not None and (rested >= SEEING_SECONDS or stage.scenes is self._turned_to)

    def _time_out(self, now: float) -> float | None:
        if (due := self._flicks.deadline) is not None:
            if now < due:
                return due
            self._turn_slowly()
        if (seconds := self.state.mode.closes_after) is None:
            return None
        if now < self._last_gesture + seconds:
            return self._last_gesture + seconds
        self.state.close()
        return None

    def _is_fresh_press(self, at: float) -> bool:
        if at - self._last_press < DOUBLE_PRESS_SECONDS or self.state.mode.is_busy():
            self.state.stage.acknowledge("click")
            return False
        self._last_press = at
        return True

    def _die_pressed(self) -> None:
        if self.state.mode.die_pushes:
            self._pushed()
        else:
            self.state.mode.die()

    def _turned(self, click: gestures.KnobTurned) -> None:
        state = self.state
        if self._flicks.is_leftover(click):
            return
        if state.mode.is_busy():
            self._flicks.coast(click)
            state.stage.acknowledge("click")
        elif not state.mode.spins:
            self._move_choice(click)
            if state.mode.spins:
                self._flicks.coast(click)
        elif (speed := self._flicks.hold(click)) is None:
            state.stage.acknowledge("click")
        elif self._is_fresh_press(click.at):
            self._flick = speed
            begin_turn(state)
            self._flick = 0.0

    def _move_choice(self, click: gestures.KnobTurned) -> None:
        """Where the knob also spins, a flick at a question puts the choice back and asks again."""
        state = self.state
        if (
            state.mode.ignores_flicks
            and state.referee.game.rules.spinner
            and (moved := self._slips.note(click))
        ):
            self._flicks.coast(click)
            state.mode.turn(-moved)
            state.mode.die()
        else:
            self._turn(click.step)

    def _turn(self, step: int) -> None:
        self.state.mode.turn(step)
        self._turned_to = self.state.stage.scenes

    def _turn_slowly(self) -> None:
        for step in self._flicks.release():
            self._turn(step)

    def _pushed(self) -> None:
        """Nobody chooses from a list that they have not seen. A push before it is up brings it up."""
        stage = self.state.stage
        if self.state.mode.is_busy():
            stage.acknowledge("click")
        elif stage.asleep:
            self.state.show()
        elif self.choice_is_seen:
            self.state.mode.push()
        elif stage.rested_seconds is None:
            self.state.show()
        else:
            stage.acknowledge("click")

    def _held(self) -> None:
        state = self.state
        if state.mode.celebrates:
            state.stage.acknowledge("click")
            self._held_during = state.mode
        elif state.is_open(MainMenu):
            state.go_home()
        else:
            state.open_from_home(MainMenu(state))

    def _tapped(self, uid: str) -> None:
        state = self.state
        if state.mode.takes_tags:
            state.mode.tap(uid)
            return
        state.stage.acknowledge("tap")
        if state.mode.celebrates and state.referee.turns.winner:
            return
        match state.session.handle(commands.Tap(uid, is_random(uid))):
            case (events.SignpostTapped(picture),):
                state.mode.signpost(picture)
            case (events.AskWhich(moves, token),) if moves[0].spaces:
                state.open_from_home(Walking(state, moves, token))
            case (events.AskWhich() as asked,):
                ask_which(state, asked)
            case (events.WhoPlays(character),):
                casting.ask_who_plays(state, character, lambda: self._tapped(uid))

    def _arrow_stopped(self, arrow: gestures.ArrowStopped) -> None:
        state = self.state
        if state.mode.is_busy():
            state.stage.acknowledge("click")
            return
        if isinstance(state.mode, Walking):
            state.mode.ask_again()
            return
        if not (isinstance(state.mode, InPlay | Reporting) and state.referee.game.rules.spinner):
            state.show()
            return
        referee = state.referee
        section = section_at(referee.game.spinner(referee.setup.board), arrow.bearing)
        if abs(arrow.turns) < 1 or section is None:
            state.show(state.scene(words.ARROW_WEAK() if abs(arrow.turns) < 1 else words.ARROW_LINE()))
        elif self._is_fresh_press(arrow.at):
            throws = referee.odds()
            state.session.handle(
                commands.BoxThrows(next(each for each in throws if each.faces == (section.shows,)))
            )
