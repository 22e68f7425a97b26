"""The slips and faults of the soak. Each may leave the box in any mode, or with another game on it."""

from collections.abc import Callable

from benchmarks.family import Family, Stuck
from pi_companion.console.menu import Menu
from pi_companion.console.words import MENU_REPAIRS
from pi_companion.devices.gestures import ArrowStopped, DiePressed, PartChanged

_STRANGERS = ("04A1B2C3D4E580", "DEADBEEF", "08123456")  # The last is a phone.


def double_press(family: Family) -> None:
    family.rig.post(DiePressed(family.rig.clock()), family.rng.random())
    family.press()


def stray_click(family: Family) -> None:
    family.click(family.rng.choice((-1, 1)))


def stray_flick(family: Family) -> None:
    family.flick(family.rng.randint(2, 12), family.rng.uniform(0.01, 0.15))


def strange_tag(family: Family) -> None:
    family.tap(family.rng.choice(_STRANGERS))


def wrong_token(family: Family) -> None:
    family.tap(family.rng.choice(list(family.uids.values())))


def stray_arrow(family: Family) -> None:
    family.rig.post(ArrowStopped(family.rng.random(), family.rng.uniform(-4, 4), family.rig.clock()), 1.1)


def late_tap(family: Family) -> None:
    referee = family.rig.referee
    uids = [uid for line in referee.reports() if (uid := family.uids.get((referee.game.name, str(line))))]
    family.press()
    if uids:
        family.tap(family.rng.choice(uids))
        family.push()


def undo(family: Family) -> None:
    for _ in range(family.rng.randint(1, 3)):
        family.hold()
        family.push()


def repair(family: Family) -> None:
    """Any but ending the game."""
    referee = family.rig.referee
    choices = referee.game.tabletop.repair_menu(referee.state)[:-1]
    family.hold()
    family.choose_labelled(MENU_REPAIRS())
    while choices:
        family.choose(index := family.rng.randrange(len(choices)))
        choices = list(choices[index].steps())


def fiddling(family: Family) -> None:
    """A child is left alone with the menu."""
    family.hold()
    for _ in range(family.rng.randint(1, 8)):
        if isinstance(menu := family.rig.mode, Menu) and family.rng.random() < 0.8:
            family.choose(family.rng.randrange(len(menu.entries)))
        else:
            _any_gesture(family)


def _any_gesture(family: Family) -> None:
    family.rng.choice((Family.press, Family.push, Family.hold, stray_click, strange_tag, wrong_token))(family)


def tea_break(family: Family) -> None:
    family.rig.clock.advance(family.rng.uniform(10, 1000))
    family.rig.wait(0)


def failing_part(family: Family) -> None:
    """The chips themselves fail while the drivers run. Otherwise the console is only told so."""
    rig, hand = family.rig, family.rig.hand
    if rig.lit:
        family.rng.choice(
            (hand.bus.unplug, hand.bus.fail_mid_frame, hand.bus.lose_power, hand.unplug_reader)
        )()
        _any_gesture(family)
        hand.bus.plug_in()
        hand.plug_in_reader()
        rig.wait(5)
    else:
        part = family.rng.choice(("screen", "reader", "controls", "voice", "pod"))
        rig.post(PartChanged(part, "It has failed."))
        _any_gesture(family)
        rig.post(PartChanged(part))


def read_only_card(family: Family) -> None:
    with family.rig.read_only():
        family.press()
        for _ in range(family.rng.randint(1, 4)):
            family.rng.choice((_any_gesture, stray_click, Family.push))(family)


def restart(family: Family) -> None:
    rig, before = family.rig, family.rig.snapshot.game
    assert before is not None
    rig.restart()
    rig.wait(0.1)
    if before.all_saved and not (rig.snapshot.game and rig.referee.to_json() == before.referee.to_json()):
        raise Stuck("the game is not as it was before the restart")


MISHAPS: tuple[Callable[[Family], None], ...] = (
    *(double_press, stray_click, stray_flick, strange_tag, wrong_token, stray_arrow, late_tap),
    *(undo, repair, fiddling, tea_break, failing_part, read_only_card),
)
