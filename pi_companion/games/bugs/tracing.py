"""How a mat for A Bug's Life is traced."""

from pi_companion.boards.tracing import Brush, Tracing
from pi_companion.languages import N_, noun

FEWEST_LEAF_SPACES = 30

TRACING = Tracing(
    brushes=(
        Brush(N_("Colony"), "colony", "#ffb061", "C", N_("Tap the colony, where everyone starts.")),
        Brush(
            N_("Leaf spaces"),
            "leaf",
            "#7fdc6a",
            "L",
            N_("Tap each leaf space, or slide along a run of them."),
            needed=FEWEST_LEAF_SPACES,
            many=True,
        ),
    ),
    landmarks=(
        noun("the crossroads"),
        noun("the fork"),
        noun("the big bend"),
        noun("Hopper's corner"),
        noun("the middle"),
        noun("the bridge"),
        noun("the flower"),
        noun("the mushroom"),
        noun("the stone"),
        noun("the twig"),
        noun("the puddle"),
        noun("the ladybird"),
        noun("the bird"),
    ),
    held="leaf",
    held_hint=N_("Hold for a leaf space."),
)
