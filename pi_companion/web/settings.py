"""Where the page is served."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from pi_companion.devices.settings import OneLine


@dataclass(frozen=True)
class WebConfig:
    enabled: bool = True
    host: OneLine = "127.0.0.1"
    port: Annotated[int, Meta(ge=0, le=65535)] = 8080
