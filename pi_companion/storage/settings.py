"""The preferences. Each is an item, so a damaged one costs no other."""

import json
from dataclasses import asdict
from typing import get_type_hints

import msgspec

from pi_companion.storage.database import Item, Row
from pi_companion.storage.items import SETTING, Content, Items
from pi_companion.storage.preferences import Preferences

#: Format 1 kept every preference under "preferences", which is left only if it could not be split.
_TYPES = {**get_type_hints(Preferences, include_extras=True), "preferences": Preferences}


def setting_in(row: Row) -> object:
    """The value, of the type that its key calls for."""
    key, text = msgspec.convert(row, tuple[str, str])
    return msgspec.json.decode(text, type=_TYPES.get(key, object))


class Settings:
    def __init__(self, items: Items) -> None:
        self._items = items

    def get(self, key: str, default: object = None) -> object:
        return next(iter(self._items.read(Item(SETTING, key), setting_in)), default)

    def put(self, key: str, value: object) -> None:
        self._items.put(Item(SETTING, key), Content([(key, json.dumps(msgspec.to_builtins(value)))]))

    def preferences(self) -> Preferences:
        with self._items.database.reading():
            saved = {name: self.get(name, usual) for name, usual in asdict(Preferences()).items()}
        return msgspec.convert(saved, Preferences)

    def keep_preferences(self, preferences: Preferences) -> None:
        """Writes only those that have changed."""
        before = self.preferences()
        with self._items.database.writing():
            for name, value in vars(preferences).items():
                if value != getattr(before, name):
                    self.put(name, value)
