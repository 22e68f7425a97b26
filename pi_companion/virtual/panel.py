"""An SSD1306, SSD1309 or SH1106 controller: command and pixel bytes in, the picture on the glass out."""

from PIL import Image, ImageChops

SIZE = (128, 64)
_PAGES = 8
#: Two of the three addressing modes. No driver uses the vertical one.
_HORIZONTAL, _PAGED = 0, 2
#: How many bytes follow each command that takes any. An SH1106 takes an SSD1306's for commands.
_SHARED = dict.fromkeys((0x81, 0xA8, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB), 1)
_ADDRESSING = {0x20: 1, 0x21: 2, 0x22: 2}
_ARGUMENTS = {
    "ssd1306": _SHARED | _ADDRESSING | {0x8D: 1},
    "ssd1309": _SHARED | _ADDRESSING | {0xFD: 1},
    "sh1106": _SHARED | {0xAD: 1},
}
#: Pairs of commands that turn one thing off and on.
_SWITCHES = {0xA0: "mirrored", 0xA4: "all_lit", 0xA6: "inverted", 0xAE: "on"}


class VirtualPanel:
    """`pixel_bytes` counts those received, and `changed_bytes` those of them that changed its memory."""

    def __init__(self, kind: str) -> None:
        self.kind = kind
        self.pixel_bytes = 0
        self.changed_bytes = 0
        self._columns = 132 if kind == "sh1106" else 128
        self.lose_power()

    def lose_power(self) -> None:
        """It comes back turned off, with its settings at their defaults and rubbish in its memory."""
        self._memory = bytearray(index * 151 % 251 for index in range(self._columns * _PAGES))
        self._switches = dict.fromkeys(_SWITCHES.values(), False)
        self._upwards = False
        self._pump = self.kind != "ssd1306"  # An SSD1309 has none: its module makes the high voltage.
        self._mode = _PAGED
        self._start_line = self._column = self._page = 0
        self._column_window, self._page_window = (0, 127), (0, 7)
        self._command: list[int] = []

    @property
    def status(self) -> int:
        return (0x08 if self.kind == "sh1106" else 0x03) | (0 if self._switches["on"] else 0x40)

    def take_commands(self, data: bytes) -> bool:
        """Returns whether the glass may have changed."""
        before = self._settings()
        for byte in data:
            self._command.append(byte)
            if len(self._command) > _ARGUMENTS[self.kind].get(self._command[0], 0):
                command, self._command = self._command, []
                self._obey(*command)
        return self._settings() != before

    def take_pixels(self, data: bytes) -> bool:
        """Returns whether the glass may have changed."""
        before = self.changed_bytes
        self.pixel_bytes += len(data)
        while data:
            last = self._column_window[1] if self._mode == _HORIZONTAL else self._columns - 1
            room = max(1, last + 1 - self._column)
            self._store(data[:room])
            self._advance(len(data[:room]))
            data = data[room:]
        return self.changed_bytes != before and self._switches["on"]

    def pixels(self) -> Image.Image:
        if not (self._switches["on"] and self._pump):
            return Image.new("1", SIZE)
        if self._switches["all_lit"]:
            return Image.new("1", SIZE, 255)
        margin, columns = (self._columns - SIZE[0]) // 2, bytearray(SIZE[0] * _PAGES)
        for page in range(_PAGES):
            start = page * self._columns + margin
            columns[page::_PAGES] = self._memory[start : start + SIZE[0]]
        packing = "1;IR" if self._switches["inverted"] else "1;R"
        image = Image.frombytes("1", SIZE[::-1], bytes(columns), "raw", packing)
        image = ImageChops.offset(image.transpose(Image.Transpose.TRANSPOSE), 0, -self._start_line)
        # The glass is mounted so that it is upright with both remappings on.
        if not self._switches["mirrored"]:
            image = image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        return image if self._upwards else image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)

    def _settings(self) -> tuple[int, ...]:
        return (*self._switches.values(), self._upwards, self._pump, self._start_line)

    def _obey(self, code: int, first: int | None = None, second: int = 0) -> None:
        if first is not None:
            self._set(code, first, second)
        elif code < 0x10:
            self._column = self._column & 0xF0 | code
        elif code < 0x20:
            self._column = self._column & 0x0F | (code & 0x0F) << 4
        elif 0x40 <= code < 0x80:
            self._start_line = code & 0x3F
        elif 0xB0 <= code < 0xB8:
            self._page = code & 7
        elif 0xC0 <= code < 0xD0:
            self._upwards = bool(code & 8)
        elif code & ~1 in _SWITCHES:
            self._switches[_SWITCHES[code & ~1]] = bool(code & 1)

    def _set(self, code: int, first: int, second: int) -> None:
        if code == 0x20:
            self._mode = first & 3
        elif code == 0x21:
            self._column_window = (first & 0x7F, second & 0x7F)
            self._column = self._column_window[0]
        elif code == 0x22:
            self._page_window = (first & 7, second & 7)
            self._page = self._page_window[0]
        elif code in (0x8D, 0xAD):
            self._pump = bool(first & (4 if code == 0x8D else 1))

    def _store(self, run: bytes) -> None:
        if self._column < self._columns:
            start = self._page * self._columns + self._column
            changes = int.from_bytes(self._memory[start : start + len(run)]) ^ int.from_bytes(run)
            self.changed_bytes += len(run) - changes.to_bytes(len(run)).count(0)
            self._memory[start : start + len(run)] = run

    def _advance(self, count: int) -> None:
        (left, right), (top, bottom) = self._column_window, self._page_window
        self._column += count
        if self._mode == _HORIZONTAL and self._column > right:
            self._column, self._page = left, top if self._page >= bottom else self._page + 1
        elif self.kind != "sh1106":  # An SH1106 stops at the end of the page.
            self._column %= self._columns
