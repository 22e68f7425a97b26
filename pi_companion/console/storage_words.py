"""What the box says when it has mended its saves."""

from pi_companion.games.messages import Wording
from pi_companion.languages import N_

MENDED = Wording(N_("Mended"), N_("My saves were damaged. I went back to a backup."), "disk", "fault")
EMPTIED = Wording(
    N_("Fresh start"), N_("My saves were damaged. My games and tokens are gone."), "disk", "fault"
)
INCOMPLETE = Wording(N_("Set aside"), N_("My saves were damaged. Some may be gone."), "disk", "fault")
REPAIRED = Wording(N_("Mended"), N_("My saves were damaged. I kept all that was sound."), "disk", "fault")
OTHER_BACKUP = Wording(
    N_("Set aside"), N_("My backup did not match my saves. I made a new one."), "disk", "fault"
)

#: By the kind of item that was damaged beyond mending.
SET_ASIDE = {
    "game": Wording(N_("Set aside"), N_("Game {number} was damaged. I set it aside."), "disk", "fault"),
    "board": Wording(N_("Set aside"), N_("The board {text} was damaged. Add it again."), "disk", "fault"),
    "tag": Wording(N_("Set aside"), N_("I forgot a damaged token. Teach it to me again."), "disk", "fault"),
    "setting": Wording(N_("Set aside"), N_("A setting was damaged. Check the settings."), "disk", "fault"),
}
PHONES_LOST = Wording(N_("Set aside"), N_("I forgot the phones. Pair them again."), "phone", "fault")
