"""What a computer seat says in Lost in Space. Only the table can see whether a line goes that way."""

from pi_companion.games.computer_words import I_START, UNLUCKY, order
from pi_companion.games.messages import Spoken, Wording
from pi_companion.games.space import words
from pi_companion.languages import N_


def _step(full: str, brief: str, picture: str) -> Wording:
    return order(full, picture, "S3", Spoken(full, brief), cue="spin")


ORDER_STRAIGHT = _step(
    N_("Move me one dot to the Sea, if I can go."), N_("To the Sea, if I can."), "straight"
)
ORDER_LEFT = _step(N_("Move me one dot to the Canyon, if I can go."), N_("To the Canyon, if I can."), "left")
ORDER_RIGHT = _step(
    N_("Move me one dot to the Mountain, if I can go."), N_("To the Mountain, if I can."), "right"
)
ORDER_DIAGONAL = _step(
    N_("Move me one diagonal up if I can, aiming for my finish."),
    N_("Diagonal if I can, for my finish."),
    "diagonal",
)
ORDER_ANY = _step(N_("Move me one dot, toward my finish."), N_("One dot, toward my finish."), "any")

OWN_WORDS = {
    words.STARTS: I_START,
    words.BLOCKED: Spoken(N_("No way through, so I stay.")),
    words.EDGE: Spoken(N_("Off the edge! Put me on the red dot with that number.")),
    words.EDGE_TO: Spoken(N_("Off the edge! Put me on {place}.")),
    words.PIT: Spoken(N_("I fell in the Pit. Put me back at the start."), openers=UNLUCKY),
    words.BUMPED: Spoken(
        N_("Put me back at the start."), openers=(N_("Ouch!"), N_("Good bump!"), N_("Oh, I am dizzy!"))
    ),
    words.WRONG_FINISH: Spoken(N_("Not my finish. Put me back at the start."), openers=UNLUCKY),
    words.NEARLY: Spoken(N_("I am nearly there.")),
}
