"""The words of the box's menus and questions."""

from pi_companion.games.messages import Spoken, Wording, option, phrase
from pi_companion.languages import N_

# Setup
HELLO = Wording(N_("Hello!"), N_("Turn the knob to look. Push it to choose."), "box", "hello")
SETUP_GAME = option(N_("New game"), "{text}", "{item}")
SETUP_AGAIN = option(N_("Same again"), "{text}", "again")
SETUP_SELF_TEST = option(N_("New box?"), N_("Push to test it. Turn for the games."), "test")
SETUP_NO_MAP = option(N_("Board"), N_("My own board, no map."), "no-map")
SETUP_MAP = option(N_("Board"), N_("My map: {text}"), "map")
SETUP_OUR_BOARD = option(N_("Board"), N_("Our printable board, with its map."), "map")
SETUP_NEXT_SEAT = option("{seat}", N_("Goes next? Push for yes."), "{seat}")
SETUP_EVERYONE = option(N_("That's all"), N_("Everyone is here."), "players")
SETUP_PLAY = option(N_("Play!"), N_("Start the game."), "flag")
SETUP_TEACH = option(N_("Teach us"), N_("Play, and learn as we go."), "teacher")
LESSON_FIRST = Wording(N_("Let's learn"), N_("Push the knob after each step."), "push")
LESSON_MENU = Wording(N_("Stuck?"), N_("Hold the knob for Undo, What now? and Why?"), "hold")
TEACH = Wording(N_("The rule"), "{text}", "teacher")
WELCOME_BACK = Wording(N_("Welcome back!"), N_("I kept your game."), "box", "hello")
ASIDE_BACK = Wording(N_("Welcome back"), N_("Push to see where everything was."), "shelf", "hello")

# Play
STAY = option("{seat}", N_("Stay still."), "stay")
STAYED_YES = option("{seat}", N_("Did you stay still? Push for yes."), "stay")
STAYED_NO = option("{seat}", N_("No, I moved. Let me say where."), "walk")
DIAL = option("{seat}", N_("Got {item}? Push."), "{item}")
DIAL_FIRST = Wording(N_("Your own die"), N_("Turn the knob to what came up, and push."), "knob", "question")
LATE_OFFER = Wording(
    N_("Late?"),
    N_("Was it {seat}? Push."),
    "late",
    "question",
    spoken=Spoken(N_("Was that {seat}'s? Then push the knob.")),
)
LATE_ENTRY = option("{seat}", N_("That was {seat}'s. The new roll stands."), "late")
TAGS_COLLIDED = Wording(
    N_("One at a time"), N_("I feel two tokens. Take the first one off."), "tap", "gentle"
)
ARROW_WEAK = Wording(N_("Spin again"), N_("The arrow must go all the way round."), "spinner", "gentle")
ARROW_LINE = Wording(N_("Spin again"), N_("The arrow stopped on a line."), "spinner", "gentle")
WHY = Wording(N_("Why? {item}"), "{text}", "why")
WHY_SOURCE = phrase("({text})")
WHERE_UNKNOWN = option(N_("No map"), N_("Without a map, only the board knows."), "no-map")

# Menu
MENU_BACK = option(N_("Back"), N_("Leave this list."), "back")
MENU_UNDO = option(N_("Undo"), N_("Take back: {text}"), "undo")
MENU_UNDO_START = option(N_("Undo"), N_("Go back to the end of the last game."), "undo")
MENU_NO_UNDO = option(N_("Undo"), N_("Nothing to take back yet."), "undo")
MENU_WHAT_NOW = option(N_("What now?"), N_("Say it again."), "what-now")
MENU_WHY = option(N_("Why?"), N_("Explain the last ruling."), "why")
MENU_WHERE = option(N_("Where?"), N_("Where is everything?"), "where")
MENU_REPAIRS = option(N_("Repairs"), N_("Correct the game, leave it, or end it."), "repair")
MENU_ROUNDS = option(N_("Bedtime?"), N_("Three more rounds, and then we stop."), "late")
MENU_PLAY_ON = option(N_("Play on"), N_("Stop counting rounds, and play to a win."), "again")
MENU_ASIDE = option(N_("Put aside"), N_("Keep this game for later."), "shelf")
MENU_NEW_GAME = option(N_("Other game"), N_("Start one, or carry on with one."), "flag")
MENU_TOKENS = option(N_("Tokens"), N_("Add tokens, or replace a lost one."), "tag")
MENU_SETTINGS = option(N_("Settings"), N_("Sound, own die, house rules, self-test."), "settings")
MENU_PHONE = option(N_("Phone"), N_("Pair a phone with the box."), "phone")
MENU_FAULTS = option(N_("Faults"), N_("What is wrong, and how to fix it."), "warning")
MENU_POWER = option(N_("Switch off"), N_("Shut the box down safely."), "power")
POWER_SURE = option(N_("Switch off?"), N_("The game is kept. Push to switch off."), "power")
POWER_UNSAVED = option(N_("Switch off?"), N_("What is not saved will be lost. Push if so."), "warning")
POWER_OFF = Wording(N_("Goodbye!"), N_("Unplug me ten seconds after I go dark."), "power", "yes")
POWER_SOON = Wording(N_("Still there?"), N_("I switch off in a minute. Turn the knob to stop me."), "power")
POWER_LOW = Wording(
    N_("Low power"), N_("My power is low. Check the battery or the charger."), "warning", "fault"
)
POWER_FAILED = Wording(N_("Switch off"), "{text}", "power", "no")
PHONE_PAIR = Wording(N_("Code {item}"), "{text}", "phone")

# Settings
SETTINGS_VOLUME = option(N_("Volume"), N_("{number}%. Push to change."), "speaker")
SETTINGS_SETTING_VOLUME = Wording(N_("Volume"), N_("{number}%. Turn, then push."), "speaker")
SETTINGS_QUIET_ON = option(N_("Quiet mode"), N_("On: no tunes and no voice."), "quiet")
SETTINGS_QUIET_OFF = option(N_("Quiet mode"), N_("Off: tunes and the voice play."), "speaker")
SETTINGS_OWN_DIE_ON = option(N_("Own die"), N_("On: we use our own die or spinner."), "die")
SETTINGS_OWN_DIE_OFF = option(N_("Own die"), N_("Off: the box rolls and spins."), "box")
SETTINGS_IDLE_NEVER = option(N_("When idle"), N_("Stay on. Push to change."), "power")
SETTINGS_IDLE_MINUTES = option(N_("When idle"), N_("Switch off after {number} minutes."), "power")
SETTINGS_CALL = option(N_("Next player"), N_("Call them after {number} seconds of quiet."), "late")
SETTINGS_CALL_OFF = option(N_("Next player"), N_("Call them only when a turn is surely over."), "late")
SETTINGS_HOUSE = option(N_("House rules"), N_("For the next game. Push to change one."), "house")
SETTINGS_SELF_TEST = option(N_("Self-test"), N_("Try each part of the box."), "test")

# Tokens
TOKENS_GAME = option(N_("Tokens"), "{text}", "{item}")
TOKENS_REPLACE = option(N_("Lost one?"), N_("Give its job to a new tag."), "tag")
TOKENS_AFRESH = option(N_("Start afresh"), N_("Forget this game's tokens."), "again")
TOKENS_AFRESH_SURE = option(N_("Sure?"), N_("Yes, forget them all."), "warning")
TOKENS_LOST = option(N_("Lost one?"), "{text}", "{item}")
TOKENS_TAP = Wording(N_("Tokens"), N_("Tap {text}. Push to skip."), "{item}")
TOKENS_TAP_EACH = Wording(N_("Tokens"), N_("Tap {text}, one by one. Push to skip."), "{item}")
TOKENS_TAP_NEW = Wording(N_("New tag"), N_("Tap the new tag. Push to stop."), "{item}")
TOKENS_TAP_OTHERS = Wording(
    N_("Which one?"), N_("Tap the others like it: {number} to go. Or push."), "{item}"
)
TOKENS_NOT_ONE = Wording(N_("Not that one"), N_("Tap one like it that you have not tapped."), "tag", "gentle")
TOKENS_COMPLETE = Wording(N_("All there"), N_("Every token of this game has a tag."), "yes", "yes")

# Self-test
TEST_PUSH = Wording(N_("Self-test"), N_("Push the knob. If nothing happens, press the die."), "push")
TEST_DIE = Wording(N_("Self-test"), N_("Press the die. If nothing happens, push the knob."), "die")
TEST_LAMP = Wording(N_("Self-test"), N_("Only the {item} light should be on. Push."), "{seat}")
TEST_ALARM = Wording(N_("Self-test"), N_("The alarm light should blink. Push."), "lamp")
TEST_BUZZER = Wording(N_("Self-test"), N_("You should hear a tune. Push."), "speaker", "hello")
TEST_KNOB = Wording(
    N_("Self-test"), N_("Turn the knob {number} clicks to the right. Then push."), "knob", "click"
)
TEST_KNOB_AGAIN = Wording(N_("Once more"), N_("That was not four clicks. Try again."), "knob", "gentle")
TEST_PANEL = Wording(N_("Self-test"), N_("Push. Turn until the border is whole, then push."), "test")
TEST_PATTERN = Wording(N_("Self-test"), N_("Turn until the border is whole, then push."), "test")
TEST_TAG = Wording(N_("Self-test"), N_("Tap a sticker. With no reader, push."), "tap")
TEST_STICKER = Wording(N_("Self-test"), N_("That was a card. Tap a sticker, or push."), "tap", "tap")
TEST_NO_STICKER = Wording(
    N_("Check reader"), N_("I read no sticker. Some readers can only read cards."), "warning", "gentle"
)
TEST_UNHEARD_PUSH = option(N_("Self-test"), N_("the knob's push"), "push")
TEST_UNHEARD_DIE = option(N_("Self-test"), N_("the die button"), "die")
TEST_UNHEARD_KNOB = option(N_("Self-test"), N_("the knob turning"), "knob")
TEST_UNHEARD_TAG = option(N_("Self-test"), N_("a token"), "tap")
TEST_FAILED = Wording(N_("Check wires"), N_("I did not hear {text}."), "warning", "fault")
TEST_DONE = Wording(N_("All done"), N_("I heard every control."), "yes", "yes")

# Faults
FAULT_DETAIL = Wording(N_("Fault"), "{text}", "warning")
FAULT_NONE = Wording(N_("All well"), N_("Nothing is wrong now."), "yes", "yes")
DISK_RETRY = option(N_("Not saved"), N_("Try again."), "again")
DISK_PLAY_ON = option(N_("Not saved"), N_("Play on. Switching off will lose this game."), "disk")
OOPS = Wording(N_("Oops"), N_("Something went wrong in me. The game is safe."), "warning", "fault")
