"""The rows above the gap: whom a scene is about, its title, and who is next or the place in a list."""

from PIL import Image

from pi_companion.show.font import HEAVY, PLAIN, printable
from pi_companion.show.gallery import gallery_of
from pi_companion.show.panel import WIDTH, stamp
from pi_companion.show.scene import Scene, Shape
from pi_companion.show.shapes import shape

MIDDLE = 6
TITLE_TOPS = {HEAVY: 2, PLAIN: 3}
SHAPE_SIZE = 13
SHAPE_ROOM = SHAPE_SIZE + 3
BADGE_ROOM = 24
GAP_BEFORE_CORNER = 5


class Heading:
    def __init__(self, scene: Scene, left: int = 0) -> None:
        self._scene = scene
        self._left = left
        self._seat = None if isinstance(scene.art, Shape) else scene.seat
        self._place = f"{scene.position[0] + 1}/{scene.position[1]}" if scene.position else ""
        self._title_left = left + (SHAPE_ROOM if self._seat else 0)
        room = WIDTH - self._title_left - self._corner_room()
        whole = printable(scene.title).replace("\n", " ")
        self._face = HEAVY if HEAVY.width(whole) <= room else PLAIN
        self._title = _shortened(whole, room)
        #: The whole title if the heading holds only its start, so that the body can give it.
        self.overflow = "" if self._title == whole else whole

    def draw_seat(self, frame: Image.Image) -> None:
        if self._seat:
            stamp(frame, shape(self._seat, SHAPE_SIZE), self._left + SHAPE_SIZE // 2, MIDDLE)

    def draw(self, frame: Image.Image) -> None:
        self.draw_seat(frame)
        self._face.write(frame, self._title, self._title_left, TITLE_TOPS[self._face])
        if self._place:
            PLAIN.write(frame, self._place, WIDTH - PLAIN.width(self._place), TITLE_TOPS[PLAIN])
        elif self._scene.next_seat:
            stamp(frame, gallery_of("").picture("next-die"), WIDTH - 15, MIDDLE)
            stamp(frame, shape(self._scene.next_seat, 9), WIDTH - 5, MIDDLE)

    def _corner_room(self) -> int:
        if self._place:
            return PLAIN.width(self._place) + GAP_BEFORE_CORNER
        return BADGE_ROOM if self._scene.next_seat else 0


def _shortened(title: str, room: int) -> str:
    if PLAIN.width(title) <= room:
        return title
    title = title[:room]
    while title and PLAIN.width(title + "…") > room:
        title = title[:-1].rstrip()
    return title + "…"
