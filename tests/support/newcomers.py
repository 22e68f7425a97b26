"""A family with a new box and blank stickers. It hears the box out, and does only what the voice says."""

import re

from pi_companion.devices.voice.sentences import PAUSE_SECONDS

#: From the voice's last sound until the next tag has been read.
HAND_SECONDS = 1.5
_ON_THE_PAD_SECONDS = 0.15


class Newcomers:
    def __init__(self, table, characters=("Flik", "Atta", "Dot", "Francis"), hand_seconds=HAND_SECONDS):
        self.table, self.characters, self._hand_seconds = table, characters, hand_seconds
        #: Everything that the voice has said.
        self.heard = []
        #: By what the box called it: the tags that they stuck on it.
        self.stickers = {}
        self.tapped_at = None

    def listen(self):
        """Waits until the box has finished, and returns what it has said since the last time."""
        table = self.table
        table.wait(0.02)
        while table.box.stage.finishes_at() > table.clock():
            table.wait(0.05)
        self.heard += (lines := table.heard())
        return " ".join(lines)

    def push(self):
        self.table.push()
        return self.listen()

    def turn_to(self, words):
        """They turn the knob only if the box's last words are not what they want."""
        self.listen()
        for _ in range(20):
            if re.search(words, self.heard[-1]):
                return
            self.table.turn(1)
            self.listen()
        raise AssertionError(f"The box never offered {words!r}: {self.heard[-20:]}")

    def choose(self, *entries):
        for words in entries:
            self.turn_to(words)
            self.push()
        return self.heard[-1]

    def tap(self, uid):
        """The tag is lifted while the box answers."""
        self.table.hand.place(uid)
        self.table.wait(_ON_THE_PAD_SECONDS)
        self.tapped_at = self.table.clock()
        self.table.hand.lift()
        return self.listen()

    def add_tokens(self):
        """From the box's first request until it asks for no more. Returns its answer to each tag."""
        answers = []
        while "Got it" not in " ".join(self.heard[-2:]):
            asked = re.match(r"(?:Tap |\d\. )?([^.]+)\.", self.heard[-1])
            thing = asked[1].lower()
            owner = re.match(r"(\w+)'s", asked[1])
            if owner and owner[1] not in (*self.characters, "Red", "Yellow", "Green", "Blue"):
                self.table.turn(1, gap=0.05)
                self.listen()
                continue
            assert thing not in self.stickers, f"It asked again for {thing}."
            for _ in range(5 if "leaves" in thing else 4 if "each piece" in thing else 1):
                uid = f"04AA{sum(map(len, self.stickers.values())):04X}"
                self.stickers.setdefault(thing, []).append(uid)
                self.table.wait(self._hand_seconds - PAUSE_SECONDS - _ON_THE_PAD_SECONDS)
                answers.append(self.tap(uid))
        return answers

    def tags(self, words):
        (tags,) = (tags for thing, tags in self.stickers.items() if words.lower() in thing)
        return tags
