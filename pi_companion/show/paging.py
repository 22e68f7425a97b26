"""Breaks text into lines and pages, and says how long a page takes to read."""

import re
from collections.abc import Callable, Iterable, Iterator

from pi_companion.show.font import PLAIN, printable

Page = tuple[str, ...]

LINES_ON_A_PAGE = 5
LETTERS_A_SECOND = 18
GLANCE_SECONDS = 1.3
SENTENCE_ENDS = (".", "!", "?")
#: French puts a space before some marks, which must not begin a line.
WORD = re.compile(r"(?:« )?\S+(?: [!?:;»]\S*)*")


def pages(text: str, width: int, most_lines: int = LINES_ON_A_PAGE) -> tuple[Page, ...]:
    """At least one page. A page ends with a sentence where that leaves it a fair share of lines."""
    found: list[Page] = []
    lines = wrap(printable(text), width)
    while len(lines) > most_lines:
        fair = range(most_lines, 2, -1)
        count = next((n for n in fair if lines[n - 1].endswith(SENTENCE_ENDS)), most_lines)
        count = min(count, len(lines) - 2)
        found.append(tuple(lines[:count]))
        lines = lines[count:]
    return (*found, tuple(lines))


def reading_seconds(page: Page) -> float:
    return GLANCE_SECONDS + sum(map(len, page)) / LETTERS_A_SECOND


def wrap(text: str, width: int) -> list[str]:
    paragraphs = (_words(paragraph, width) for paragraph in text.split("\n"))
    return [line for words in paragraphs for line in lines_of(words, width, PLAIN.width)]


def lines_of(words: Iterable[str], width: float, measure: Callable[[str], float]) -> list[str]:
    """Each line takes as many of the words as fit."""
    lines: list[str] = []
    for word in words:
        if lines and measure(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _words(paragraph: str, width: int) -> Iterator[str]:
    """The words, with any that is wider than a line cut up, after punctuation if it has some."""
    for word in WORD.findall(paragraph):
        while PLAIN.width(word) > width:
            fits = next(n for n in range(1, len(word) + 1) if PLAIN.width(word[: n + 1]) > width)
            cut = max(word.rfind(mark, 1, fits) for mark in "-./:_") + 1 or fits
            yield word[:cut]
            word = word[cut:]
        yield word
