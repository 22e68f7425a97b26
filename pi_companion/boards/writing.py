"""Writes TOML in the shape that people give a board file: one line for each space or square."""

import json
import re
from collections.abc import Mapping


def toml_text(keys: Mapping[str, object]) -> str:
    tables = {key: value for key, value in keys.items() if isinstance(value, dict)}
    rows = [_row(key, value) for key, value in keys.items() if key not in tables]
    for name, table in tables.items():
        rows += (
            ["", f"[{toml_key(name)}]", *(_row(key, value) for key, value in table.items())] if table else []
        )
    return "\n".join(rows) + "\n"


def _row(key: str, value: object) -> str:
    return f"{toml_key(key)} = {toml_value(value)}"


def toml_key(name: str) -> str:
    return name if re.fullmatch(r"[A-Za-z0-9-]+", name) else toml_value(name)


def toml_value(value: object) -> str:
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(toml_value, value))}]"
    if isinstance(value, dict):
        return f"{{ {', '.join(_row(key, item) for key, item in value.items())} }}"
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")  # JSON allows it, and TOML not.
