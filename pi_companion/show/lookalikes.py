"""Letters that the fonts lack, and what is written in their place."""

_CYRILLIC = dict(
    zip("абвгґдеєжзиійклмнопрстуфхцчшщъыьэюя", "abvggdeêžziijklmnoprstufhcčšŝ'y'èûâ", strict=True)
)
_GREEK = dict(zip("αβγδεζηθικλμνξοπρσςτυφχψω", "avgdezitiklmnxoprsstyfhpo", strict=True))
_ROMANISED = _CYRILLIC | _GREEK

LOOKALIKES = {
    **_ROMANISED,
    **{letter.upper(): roman.upper() for letter, roman in _ROMANISED.items()},
    "\N{LEFT SINGLE QUOTATION MARK}": "'",
    "\N{RIGHT SINGLE QUOTATION MARK}": "'",
    "\N{MODIFIER LETTER APOSTROPHE}": "'",
    "\N{LEFT DOUBLE QUOTATION MARK}": '"',
    "\N{RIGHT DOUBLE QUOTATION MARK}": '"',
    "\N{EN DASH}": "-",
    "\N{EM DASH}": "-",
    "\N{MULTIPLICATION SIGN}": "x",
    "\N{LATIN CAPITAL LETTER ETH}": "Đ",
}
