"""The words for a walk and for a space, on a board that may have no names printed on it.

In these, {place} and {text} are each one named thing, such as "the ship" or "the star".
"""

from pi_companion.games.messages import SMALL_MAP, option, phrase
from pi_companion.languages import N_, counted_noun, noun

SIGNPOST_NOUNS = {
    "signpost.star": noun("the star"),
    "signpost.moon": noun("the moon"),
    "signpost.heart": noun("the heart"),
    "signpost.fish": noun("the fish"),
    "signpost.house": noun("the house"),
    "signpost.key": noun("the key"),
    "signpost.car": noun("the car"),
    "signpost.bell": noun("the bell"),
    "signpost.crown": noun("the crown"),
    "signpost.cup": noun("the cup"),
    "signpost.apple": noun("the apple"),
    "signpost.hat": noun("the hat"),
    "signpost.cloud": noun("the cloud"),
    "signpost.balloon": noun("the balloon"),
    "signpost.umbrella": noun("the umbrella"),
    "signpost.snowman": noun("the snowman"),
}

# A walk
WALK_TO = phrase(N_("Walk {number} to {text}."))
WALK_TOWARD = phrase(N_("Walk {number} toward {text}."))
WALK_SHORTEST = phrase(N_("Walk {number} on the shortest way to {text}."))
WALK_AWAY = phrase(N_("Walk {number} away from {text}."))
WALK_PAST = phrase(N_("Walk {number}, past {place}."))
WALK_THROUGH = phrase(N_("Walk {number}, through {place}."))
WALK_PAST_TOWARD = phrase(N_("Walk {number}, past {place}. Head for {text}."))
WALK_THROUGH_TOWARD = phrase(N_("Walk {number}, through {place}. Head for {text}."))
WALK_ENDS = phrase(N_("Go to {place}."))
WALK_SHOWN = phrase(N_("Walk {number} by way {text} on the map."))

# One branch of a fork
BRANCH_TOWARD = phrase(N_("Go toward {text}."))
BRANCH_SHORTEST = phrase(N_("Take the shortest way to {text}."))
BRANCH_AWAY = phrase(N_("Go away from {text}."))
BRANCH_SHOWN = phrase(N_("Take path {text} on the map."))

# A space
PLACE_SEAT = phrase(noun("{seat}"))
PLACE_FROM = phrase(counted_noun("the space {number} from {place}"))
PLACE_BETWEEN = phrase(counted_noun("the space {number} from {place}, toward {text}"))
PLACE_SHOWN = phrase(counted_noun("space {text} on the map, {number} from {place}"))
PLACE_LOST = phrase(noun("space {text} on the map"))

# Entries. Their {text} is a walk or a branch.
GO_WALK = option(N_("Walk {number}"), "{text}", SMALL_MAP)
GO_ANOTHER_WAY = option(N_("Another way"), N_("Choose fork by fork."), "where")
GO_SET_OFF = option(N_("To start"), "{text}", SMALL_MAP)
GO_AT_FORK = option(N_("At the fork"), "{text}", SMALL_MAP)
