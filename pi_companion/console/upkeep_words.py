"""What the box says about an update or a restore."""

from pi_companion.games.messages import Wording
from pi_companion.languages import N_

ASK_UPDATE = Wording(
    N_("Update?"),
    N_("To version {text}. If your phone shows {item}, push the knob. The die cancels."),
    "push",
    "question",
)
ASK_DOWNGRADE = Wording(
    N_("Downgrade?"),
    N_("Version {text} is older than mine. If your phone shows {item}, push the knob. The die cancels."),
    "warning",
    "question",
)
ASK_RESTORE = Wording(
    N_("Restore?"),
    N_("Newer games will go. If your phone shows {item}, push the knob. The die cancels."),
    "push",
    "question",
)
DECLINED = Wording(N_("Cancelled"), N_("Nothing was changed."), "back", "gentle")
UPDATING = Wording(N_("Updating"), N_("Please wait, and keep me plugged in."), "repair", "click")
UPDATED = Wording(N_("Updated"), N_("I am now version {text}."), "yes", "yes")
NOT_UPDATED = Wording(
    N_("No update"), N_("It failed. I am as I was, and the game is kept."), "warning", "fault"
)
RESTORING = Wording(N_("Restoring"), N_("Please wait, and keep me plugged in."), "disk", "click")
RESTORED = Wording(N_("Restored"), N_("The backup's games are back."), "yes", "yes")
NOT_RESTORED = Wording(N_("Not restored"), N_("It failed. The phone says why."), "warning", "fault")
