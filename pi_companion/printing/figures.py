"""Reads the colour figures, which are SVG files."""

from functools import cache
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from pi_companion.errors import UserError

SVG = "http://www.w3.org/2000/svg"
ElementTree.register_namespace("", SVG)


class Markup(NamedTuple):
    width: float
    height: float
    #: An element to put in another SVG document. It fills that width and height, from the origin.
    element: str


@cache
def read_figure(file: Path) -> Markup:
    try:
        root = ElementTree.parse(file).getroot()
        left, top, width, height = map(float, root.get("viewBox", "").replace(",", " ").split())
    except (ElementTree.ParseError, ValueError) as error:
        raise UserError(f"{file} is not an SVG file with a viewBox. Save it again as plain SVG.") from error
    for element in root.iter():
        _style_to_attributes(element)
    root.tag = f"{{{SVG}}}g"
    for name in ("viewBox", "width", "height"):
        root.attrib.pop(name, None)
    root.set("transform", f"translate({-left} {-top})")
    return Markup(width, height, ElementTree.tostring(root, "unicode"))


def _style_to_attributes(element: ElementTree.Element) -> None:
    """Editors write colours in `style`, which the page's security policy does not allow."""
    for declaration in element.attrib.pop("style", "").split(";"):
        name, _, value = declaration.strip().partition(":")
        if name[:1].isalpha():
            element.set(name.strip(), value.strip())
