"""Scenes about the game as a whole: who is up, the score, and where everything is."""

from dataclasses import replace
from itertools import chain, islice

from pi_companion.games import words as shared
from pi_companion.games.messages import SMALL_MAP, Message, Role
from pi_companion.games.moves import Throw, TurnStart
from pi_companion.referee.referee import Referee
from pi_companion.session.events import Undone
from pi_companion.session.snapshot import CurrentGame, Snapshot
from pi_companion.show import narration, prompts, words
from pi_companion.show.catalogue import Catalogue
from pi_companion.show.computer_voice import in_first_person
from pi_companion.show.ending import ranking
from pi_companion.show.scene import Holdings, Scene, Scoreboard, Shape
from pi_companion.show.staging import throw_art, with_throw, without_effects


def call(game: CurrentGame, *, in_full: bool = False) -> Scene:
    """Calls the next player. Once everyone has had a turn, they know what to press."""
    referee, catalogue = game.referee, Catalogue.of(game)
    message, seats = prompts.call(game), len(referee.turns.order)
    if not message.seat:
        return catalogue.scene(message)
    turns = (step for step in referee.steps() if isinstance(step.move, TurnStart))
    is_familiar = not in_full and len(list(islice(turns, seats))) == seats
    scene = catalogue.scene(message._replace(repeats=(2 if referee.length % 4 else 1) if is_familiar else 0))
    return replace(scene, art=Shape(message.seat), cue="call")


def what_now(game: CurrentGame) -> Scene:
    """The call, or else the prompt. Where the throw decides what may be done, it is shown too."""
    referee, message = game.referee, prompts.prompt(game)
    if message.role is Role.CALL:
        return call(game, in_full=True)
    scene = Catalogue.of(game).scene(message)
    throw = referee.turn_start and referee.turn_start.move
    throw_matters = referee.asks_the_way if message.role is Role.QUESTION else message.role is Role.SUGGESTION
    if throw_matters and isinstance(throw, Throw):
        return replace(scene, art=throw_art(referee, throw), cue="prompt")
    return scene


def step_by_step(game: CurrentGame) -> list[Scene]:
    """The latest move again, slowly, in a game that can tell it so. They are no new orders."""
    referee, catalogue = game.referee, Catalogue.of(game)
    if not (step := referee.last):
        return []
    told = (in_first_person(game, each) for each in referee.game.tabletop.step_by_step(step.events))
    return [without_effects(with_throw(catalogue.scene(each), referee, step.move)) for each in told]


def to_carry_out(game: CurrentGame) -> list[Scene]:
    """A computer's move, told by where things end up, so that nobody makes it twice."""
    referee = game.referee
    assert referee.last is not None
    facts = narration.changed(referee.game, referee.last.before.state, referee.state)
    return list(map(Catalogue.of(game).scene, facts))


def latest_rule(snapshot: Snapshot, game: CurrentGame) -> str:
    """The ruling behind the latest announcement that had one, or else behind what comes next."""
    referee = game.referee
    undone = any(isinstance(event, Undone) for event in snapshot.news)
    earlier = (event for step in referee.steps() for event in reversed(step.events))
    messages = chain(
        reversed([] if undone else narration.news(snapshot)),
        (narration.announcement(referee.game, event) for event in earlier),
        [prompts.prompt(game)],
    )
    rules = chain((message.rule for message in messages), referee.game.words.rulings)
    return next(filter(None, rules), "")


def _scoreboard(referee: Referee) -> Scoreboard:
    standings = referee.game.tabletop.standings(referee.state)
    return Scoreboard(
        tuple((seat, each.holdings) for seat, each in standings.items()),
        tuple(each.number for each in standings.values() if each.number is not None),
    )


def score(game: CurrentGame) -> list[Scene]:
    """One silent scene, or none where only the board knows the score."""
    board = _scoreboard(game.referee)
    scene = replace(Catalogue.of(game).scene(words.SCORE()), art=board, speech="", cue="")
    return [scene] if board.numbers or any(holdings for _, holdings in board.rows) else []


def standings(game: CurrentGame) -> list[Scene]:
    """The score, read out with the best first."""
    speech = " ".join(map(Catalogue.of(game).announcement, ranking(game.referee)))
    return [replace(scene, speech=speech) for scene in score(game)]


def recap(game: CurrentGame) -> list[Scene]:
    """How things stand, and the last move."""
    referee = game.referee
    if not referee.last:
        return []
    last = Catalogue.of(game).scene(narration.last_time(referee.game, referee.last))
    thrown = referee.last.move
    return [
        *standings(game),
        replace(last, art=throw_art(referee, thrown)) if isinstance(thrown, Throw) else last,
    ]


def whereabouts(game: CurrentGame) -> list[Scene]:
    """A page for each player, one for the rest, and a map for each loose thing on a mapped board."""
    referee, catalogue = game.referee, Catalogue.of(game)
    facts = [
        fact
        for fact in referee.game.tabletop.whereabouts(referee.state)
        if not fact.wording.usual and (fact.number or "{number}" not in fact.wording.text)
    ]
    loose = [fact for fact in facts if fact.wording.picture == SMALL_MAP and fact.wording is not shared.IS_AT]
    pages = [
        _players_page(game, seat, [fact for fact in facts if fact.seat == seat and fact not in loose])
        for seat in referee.turns.order
        if facts
    ]
    if rest := [catalogue.announcement(fact) for fact in facts if not fact.seat and fact not in loose]:
        pages.append(catalogue.scene(words.WHERE_REST(text=" ".join(rest))))
    return [*pages, *map(catalogue.scene, dict.fromkeys(loose))]


def _players_page(game: CurrentGame, seat: str, facts: list[Message]) -> Scene:
    referee, catalogue = game.referee, Catalogue.of(game)
    standing = referee.game.tabletop.standing(referee.state, seat)
    said = facts or [standing.message]
    page = catalogue.scene(words.WHERE_SEAT(seat, text=" ".join(map(catalogue.text, said))))
    if standing.number is not None:
        return replace(page, number=standing.number)
    on_map = next((catalogue.scene(fact).art for fact in facts if fact.wording is shared.IS_AT), None)
    return replace(page, art=on_map or Holdings(standing.holdings))
