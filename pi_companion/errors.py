"""The one error that reaches a person as a message rather than a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches


class UserError(Exception):
    """Something the owner can put right. The text names the cause and the next step."""


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence, with a leading space, that offers the nearest known word, or all of them."""

    words = list(known)
    nearest = get_close_matches(word, words, n=1)
    return f' Did you mean "{nearest[0]}"?' if nearest else f" Choose from: {', '.join(words)}."
