"""The whole config: the kit's sections, and those of the program. Every key is optional."""

from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from pi_companion import languages
from pi_companion.devices.settings import KitConfig
from pi_companion.web.settings import WebConfig

_CODES = languages.available()
_ANY_CODE = Meta(pattern=f"^({'|'.join(_CODES)})$", description='one of "' + '", "'.join(_CODES) + '"')


@dataclass(frozen=True)
class BoxConfig:
    """With no `language`, it is as the family chose on the box."""

    language: Annotated[str, _ANY_CODE] | None = None


@dataclass(frozen=True)
class Config(KitConfig):
    box: BoxConfig = field(default_factory=BoxConfig)
    web: WebConfig = field(default_factory=WebConfig)
