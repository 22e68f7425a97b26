"""The words for a dot in Lost in Space. They go by the board's edges, since someone sits opposite."""

from pi_companion.games.messages import phrase
from pi_companion.languages import counted_noun, noun

PLACE_NEXT = phrase(noun("the next dot"))
PLACE_NEXT_BESIDE = phrase(noun("the dot by {text}"))
#: By the direction in which the dot lies from a named one.
PLACE_IN_LINE = {
    "up": phrase(counted_noun("the dot {number} from {place}, toward the Sea")),
    "down": phrase(counted_noun("the dot {number} from {place}, away from the Sea")),
    "left": phrase(counted_noun("the dot {number} from {place}, toward the Canyon")),
    "right": phrase(counted_noun("the dot {number} from {place}, toward the Mountain")),
    "up-left": phrase(counted_noun("the dot {number} from {place}, toward the Sea and the Canyon")),
    "up-right": phrase(counted_noun("the dot {number} from {place}, toward the Sea and the Mountain")),
    "down-left": phrase(counted_noun("the dot {number} from {place}, back toward the Canyon")),
    "down-right": phrase(counted_noun("the dot {number} from {place}, back toward the Mountain")),
}
