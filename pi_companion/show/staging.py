"""The scenes for the session's events: their messages, with the die or the wheel."""

from dataclasses import replace

from pi_companion.games.moves import Throw, TurnStart
from pi_companion.referee.referee import Referee, Step
from pi_companion.session.events import Played, SessionEvent, Undone
from pi_companion.session.snapshot import CurrentGame, Snapshot
from pi_companion.show import announcer, computer, words
from pi_companion.show.catalogue import Catalogue
from pi_companion.show.narration import narrate
from pi_companion.show.scene import Art, Die, Scene, Wheel


def scenes_for(event: SessionEvent, snapshot: Snapshot, flick: float = 0.0) -> list[Scene]:
    catalogue = Catalogue.of(snapshot.game)
    if not (snapshot.game and isinstance(event, Played)):
        scenes = [catalogue.scene(message) for message in announcer.messages(event, snapshot)]
        return [replace(scene, order=isinstance(event, Undone)) for scene in scenes]
    referee = snapshot.game.referee
    scenes = _with_computers(snapshot.game, event.step, narrate(catalogue, referee.game, event.step))
    scenes[0] = replace(scenes[0], begins_turn=isinstance(event.step.move, TurnStart))
    if isinstance(event.step.move, Throw):
        thrown = replace(scenes[0], art=throw_art(referee, event.step.move, flick))
        scenes[0] = replace(thrown, cue="prompt") if event.seen else thrown
    return [catalogue.scene(words.SPIN_STANDS()), *scenes] if event.overruled else scenes


def _with_computers(game: CurrentGame, step: Step, usual: list[Scene]) -> list[Scene]:
    """The scenes for `computer.retold`."""
    catalogue, (first, *rest) = Catalogue.of(game), usual
    kept = [scene for scene in rest if not computer.is_for_a_person(game, step, scene.wording)]
    orders = [replace(catalogue.scene(order), order=True) for order in computer.orders(game, step)]
    if roll := computer.own_roll(game, step):
        first = replace(catalogue.scene(roll), order=first.order, leads_on=bool(kept or orders))
    return [first, *kept, *orders]


def throw_art(referee: Referee, throw: Throw, flick: float = 0.0) -> Art:
    if not referee.game.rules.spinner:
        return Die(*map(int, throw.faces))
    (shows,) = throw.faces
    own = referee.game.spinner(referee.setup.board)
    sections = own if any(section.shows == shows for section in own) else referee.game.rules.spinner
    return Wheel(sections, [section.shows for section in sections].index(shows), flick)


def without_effects(scene: Scene) -> Scene:
    """For showing again: the die does not tumble twice, nor the alarm go off."""
    return replace(scene, cue="prompt", order=False, leads_on=False)


def silent(scene: Scene) -> Scene:
    """For going back to a scene that the table has heard."""
    return replace(without_effects(scene), speech="", cue="click")
