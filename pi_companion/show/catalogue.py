"""Turns messages into words and scenes, for one game as it stands."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from string import Formatter

from pi_companion.games import words as shared
from pi_companion.games.directions import Guide
from pi_companion.games.game import AnyGame
from pi_companion.games.messages import SMALL_MAP, Message, Wording
from pi_companion.games.rules import GameState
from pi_companion.languages import (
    OPENING_MARKS,
    Text,
    capitalised,
    listed,
    marked_among,
    template_of,
    translate,
)
from pi_companion.session.snapshot import CurrentGame
from pi_companion.show import words
from pi_companion.show.gallery import gallery_of
from pi_companion.show.scene import Scene, SmallMap


@dataclass(frozen=True)
class Catalogue:
    game: AnyGame | None = None
    #: For describing places and drawing the small map.
    state: GameState | None = None
    names: Mapping[str, str] = field(default_factory=dict)
    #: Call spaces by their names even if the cardboard does not show them, as a record does.
    by_name: bool = False
    characters: Mapping[str, str] = field(default_factory=dict)

    @staticmethod
    def of(game: CurrentGame | None) -> Catalogue:
        if not game:
            return Catalogue()
        return Catalogue(
            game.referee.game, game.referee.state, game.cast.names, characters=game.cast.characters
        )

    def wording(self, message: Message) -> Wording:
        return self.game.words.instead.get(message.wording, message.wording) if self.game else message.wording

    def name(self, seat: str | None) -> str:
        return (self.names.get(seat) or translate(shared.NOUNS[seat])) if seat else ""

    def phrase(self, message: Message, form: str = "") -> str:
        """The message's text, to go inside another."""
        return self._fill(self.wording(message).text, message, form)

    def text(self, message: Message) -> str:
        """The full text. For a record, a refusal's cites its rule. The table finds that under "Why?"."""
        wording = self.wording(message)
        text = self._sentence(wording.text, message)
        if self.by_name and wording.is_refusal and wording.rule:
            citation = (words.CITE_OURS if wording.ours else words.CITE_PRINTED)(text=wording.rule)
            return f"{text} {self.phrase(citation)}"
        return text

    def title(self, message: Message) -> str:
        return self._fill(self.wording(message).title, message)

    def picture(self, message: Message) -> str:
        name = self.wording(message).picture.format(seat=message.seat, item=message.item)
        return gallery_of(self.game.name if self.game else "").for_seat(name, message.other or message.seat)

    def announcement(self, message: Message, *, to_speak: bool = False) -> str:
        """Title and text as one line, with no citation. Speech has the same colon in every language."""
        wording = self.wording(message)
        title, text = self.title(message), self._sentence(wording.text, message)
        if wording.is_refusal or text.startswith(title):
            return text
        if title.endswith(("!", "?")):
            return f"{title} {text}"
        return f"{title}: {text}" if to_speak else translate(words.TITLED.filled(title=title, text=text))

    def speech(self, message: Message, *, familiar: bool = False, variant: int = 0) -> str:
        """`familiar` says that the table has heard it a few times, and `variant` picks among its openers."""
        wording = self.wording(message)
        if not (spoken := wording.spoken):
            return self.announcement(message, to_speak=True)
        opener = spoken.openers[variant % len(spoken.openers)] if spoken.openers else ""
        body = spoken.brief if familiar and spoken.brief is not None else spoken.full
        text = " ".join(self._sentence(part, message) for part in (opener, body) if part)
        naming = ("{seat}",) if message.other else ("{seat}", "{owner}")
        unnamed = text and wording.title == "{seat}" and not any(blank in opener + body for blank in naming)
        return f"{self.name(message.seat)}: {text}" if unnamed else text

    def scene(
        self, message: Message, *, others: Iterable[str] = (), familiar: bool = False, variant: int = 0
    ) -> Scene:
        """`others` are the spaces that the other entries of its list show."""
        wording, picture = self.wording(message), self.picture(message)
        return Scene(
            wording,
            self.title(message),
            self.text(message),
            "map" if picture == SMALL_MAP else picture,
            wording.cue,
            self.speech(message, familiar=familiar, variant=variant),
            message.seat,
            art=self._small_map(message, tuple(others)) if picture == SMALL_MAP else None,
            game=self.game.name if self.game else "",
        )

    def _small_map(self, message: Message, others: tuple[str, ...]) -> SmallMap:
        assert self.game and self.state and message.place
        markers = self.game.tabletop.markers(self.state)
        return SmallMap(
            self.state.setup.map,
            markers,
            message.origin or message.place,
            message.place,
            others,
            message.route,
        )

    def _sentence(self, template: str, message: Message) -> str:
        """Starts with a capital, unless it starts with a player's name."""
        text = self._fill(template, message)
        start = template_of(template, number=message.number).lstrip(OPENING_MARKS)
        return text if start.startswith(("{seat}", "{other}", "{owner}")) else capitalised(text)

    def _fill(self, template: str, message: Message, form: str = "") -> str:
        """Translated, in the form that the sentence around it asks for, and with its blanks filled."""
        if "{" not in template:
            return translate(template, form=form)
        if message.wording is shared.PLACE_CALLED and message.text in self._offered_landmarks:
            return translate(marked_among(self._offered_landmarks, str(message.text)), form=form)
        # An unmarked template, such as "{item}", has no forms of its own, and so passes that one on.
        passed_on = "" if isinstance(template, Text) else form
        translated = template_of(template, number=message.number, form=form)
        return "".join(
            plain + self._blank(name, message, asked or passed_on) if name else plain
            for plain, name, asked, _ in Formatter().parse(translated)
        )

    def _blank(self, name: str, message: Message, form: str) -> str:
        match name, message.text:
            case "seat", _:
                return self.name(message.seat)
            case "other", _:
                return self.name(message.other)
            case "owner", _:
                owner = message.other or message.seat
                return translate(self.characters.get(owner or "") or self.name(owner), form=form)
            case "number", _:
                return str(message.number)
            case "item", _:
                return translate(self._noun(message.item), form=form)
            case "place", _:
                return self.phrase(self._place(message), form)
            case "text", str(text):
                return translate(text, form=form)
            case "text", (Message() as only,):
                return self.phrase(only, form)
            case "text", tuple(several):
                return translate(listed([self.phrase(each) for each in several]))
        raise KeyError(name)

    @property
    def _offered_landmarks(self) -> Sequence[str]:
        """A board keeps the tracer's own suggestions in English."""
        return self.game.boards.tracing.landmarks if self.game and self.game.boards else ()

    def _noun(self, key: str) -> str:
        own = self.game.words.nouns if self.game else {}
        return own.get(key) or shared.NOUNS.get(key, key)

    def _place(self, message: Message) -> Message:
        assert self.game and self.state and message.place
        board, place_name = self.state.setup.map, self.game.words.place_name
        if self.by_name and not place_name(board.spaces[message.place]):
            return shared.PLACE_CALLED(text=message.place)
        return self.game.words.describe(Guide(board, place_name), message.place, message.origin)
