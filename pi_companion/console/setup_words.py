"""The words for setting a game up, and for enrolling its tokens."""

from pi_companion.games.messages import Wording, option
from pi_companion.languages import N_

CARRY_ON = option(N_("Carry on"), N_("{item}, with {text}."), "shelf")
OTHER_SEATS = option(
    N_("Other seats?"), N_("With {number} players it must be {text}. Push for yes."), "players"
)
LESSON_KNOB = Wording(N_("Tell me"), N_("When something happens, turn the knob to it and push."), "knob")

LANGUAGE = option(N_("Language"), N_("English, Deutsch, Français, Español"), "speaker")
#: A translation names its own language here, and not English.
LANGUAGE_OFFER = option(N_("English"), N_("For English, push the knob. Turn it for others."), "speaker")

CAST = option(N_("Who is who?"), N_("Tell me each player's character."), "players")
CAST_PICK = Wording("{seat}", N_("Who are you playing? Turn the knob, then push."), "{seat}", "question")
CAST_TAP_OR_PICK = Wording(
    "{seat}", N_("Who are you playing? Tap one of their tokens, or turn the knob."), "{seat}", "question"
)
CAST_NAME_IT = Wording("{seat}", N_("Who is on that one? Turn the knob, then push."), "knob", "question")
CAST_AS = option("{seat}", N_("Plays {text}?"), "{seat}")
CAST_NOT_THAT = Wording(
    N_("Not that one"), N_("Tap one that shows a character whom nobody has yet."), "tag", "gentle"
)

ADD_TOKENS = option(N_("Add tokens"), N_("Push, and I will ask for each one."), "tap")
ANY_MORE = Wording(N_("Any more?"), N_("Tap another like it, or push to go on."), "{item}", "question")
BOARD_REFUSED = Wording(
    N_("Sorry!"), N_("That board is too big for me, or broken. Choose another."), "where", "gentle"
)
