"""The template that the source gives, and each language's files."""

import io
from collections.abc import Iterator
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from pi_companion.languages import DOMAIN, FORMS, LOCALE_FOLDER, NOUN
from pi_companion.web.site import HTML_TEXT

SOURCE = LOCALE_FOLDER.parent
_SENTENCES = {"N_": None, "plural": (1, 2), "_": None, "ngettext": (1, 2)}
_NOUNS = {"noun": None, "counted_noun": (1, 1)}
_METHODS = {".py": "python", ".js": "javascript"}
_HEADER = (
    "# Pi Companion's words. The translations are model-written, and no native speaker has checked them."
)


def _marked(path: Path) -> Iterator[tuple[str | tuple[str, ...], str | None]]:
    """Each marked text, with each context that it needs."""
    if path.suffix == ".html":
        yield from ((text, None) for text in HTML_TEXT.findall(path.read_text("utf-8")))
        return
    for _, text, _, _ in extract_from_file(_METHODS[path.suffix], path, _SENTENCES):
        yield text, None
    if path.suffix == ".py" and "noun(" in path.read_text("utf-8"):
        for _, text, _, _ in extract_from_file("python", path, _NOUNS):
            yield from ((text, context) for context in (NOUN, *FORMS))


def template() -> Catalog:
    catalogue = Catalog(project="Pi Companion", header_comment=_HEADER, fuzzy=False)
    for path in sorted(path for path in SOURCE.rglob("*") if path.suffix in (*_METHODS, ".html")):
        for text, context in _marked(path):
            catalogue.add(text, locations=[(path.relative_to(SOURCE).as_posix(), 0)], context=context)
    return catalogue


def po_path(language: str) -> Path:
    return LOCALE_FOLDER / language / "LC_MESSAGES" / f"{DOMAIN}.po"


def languages() -> list[str]:
    return sorted(path.parts[-3] for path in LOCALE_FOLDER.glob("*/LC_MESSAGES/*.po"))


def _locale(language: str) -> Locale:
    """It gives a new file its plural forms."""
    try:
        return Locale.parse(language, sep="-")
    except (UnknownLocaleError, ValueError):
        raise SystemExit(f'"{language}" is not a language code. Give one such as nl or pt-br.') from None


def read(language: str) -> Catalog:
    """A language with no file yet starts empty."""
    if not po_path(language).exists():
        return Catalog(_locale(language), project="Pi Companion", header_comment=_HEADER, fuzzy=False)
    with po_path(language).open("rb") as file:
        return read_po(file, _locale(language), abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    file = io.BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()


def write(language: str, catalogue: Catalog) -> None:
    """The file that people edit, and the compiled one that the box reads."""
    path = po_path(language)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=110, ignore_obsolete=True, include_lineno=False)
    path.with_suffix(".mo").write_bytes(compiled(read(language)))


def untranslated(catalogue: Catalog) -> list[Message]:
    """A form of a noun is needed only if one of the language's sentences asks for it."""
    texts = " ".join(str(message.string) for message in catalogue)
    needed = (None, NOUN, *(form for form in FORMS if f":{form}}}" in texts))
    return [
        message
        for message in catalogue
        if message.id and message.context in needed and (message.fuzzy or not all(strings(message.string)))
    ]


def strings(value: str | list[str] | tuple[str, ...] | None) -> tuple[str, ...]:
    """A message's one text, or its plural forms."""
    return tuple(value) if isinstance(value, list | tuple) else (value or "",)
