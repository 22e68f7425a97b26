"""The base of moves and events."""

import inspect
from dataclasses import dataclass
from typing import dataclass_transform


@dataclass_transform(frozen_default=True)
class Value:
    """Every subclass is a frozen dataclass, with no decorator to forget."""

    def __init_subclass__(cls) -> None:
        if inspect.get_annotations(cls):
            dataclass(frozen=True)(cls)
