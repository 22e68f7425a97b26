"""What a computer seat says in Land of the Giants."""

from pi_companion.games.computer_words import PLEASED, RELIEVED, UNLUCKY, order
from pi_companion.games.giants import words
from pi_companion.games.messages import Spoken
from pi_companion.languages import N_

ORDER_WALK = order(
    N_("Walk me up to {number}, toward {item}."),
    "{item}",
    "G6",
    Spoken(N_("Walk me up to {number}, toward {item}."), N_("Up to {number}, toward {item}.")),
)
ORDER_CHASE = order(N_("I am locked in, so move a Giant up to {number}, toward {other}."), "giant", "G10")
ORDER_WAIT = order(N_("With a {number}, leave me in the Lab."), "lab", "G10")
ORDER_ESCAPE = order(
    N_("With a {number}, put me on the ship with my Start Weapon."),
    "escaped",
    "G10",
    Spoken(N_("With a {number}, put me on the ship with my Start Weapon."), openers=RELIEVED),
)

_STILL_CAPTIVE = Spoken(N_("I am still in the Lab."), openers=UNLUCKY)
OWN_WORDS = {
    words.STILL_CAPTIVE: _STILL_CAPTIVE,
    words.STILL_CAPTIVE_IDLE: _STILL_CAPTIVE,
    words.ESCAPED: Spoken(N_("I am free! Put me on the ship."), openers=RELIEVED),
    words.ATTACKED: Spoken(N_("A Giant! Let me pick a weapon.")),
    words.CAPTURED: Spoken(N_("Put me in the Lab."), openers=UNLUCKY),
    words.CAPTURED_DROPPING: Spoken(N_("Leave {item} there, and put me in the Lab."), openers=UNLUCKY),
    words.FOUGHT_OFF_START: Spoken(N_("Giant to the Lab. My Start Weapon to the ship."), openers=RELIEVED),
    words.FOUGHT_OFF_LAND: Spoken(N_("Giant to the Lab. Put {item} back for me."), openers=RELIEVED),
    words.TOOK: Spoken(N_("I have {item}."), openers=PLEASED),
    words.TOOK_WEAPON: Spoken(N_("Keep {item} for me."), openers=PLEASED),
    words.DELIVERED: Spoken(
        N_("Keep {item} for me. That is {number}."),
        openers=(N_("Home at last!"), N_("I made it!"), N_("That was heavy!")),
    ),
    words.REARMED: Spoken(N_("Give me my Start Weapon back.")),
    words.ABOARD: Spoken(N_("I am on the ship, with nothing to unload.")),
    words.NEARLY: Spoken(N_("I need one more.")),
}
