"""A board as it passes between owners: its file alone, or a zip of its file and its photo."""

import io
import re
import zlib
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from PIL import Image

from pi_companion.boards.files import MAX_BYTES
from pi_companion.errors import UserError
from pi_companion.languages import N_

#: A board with its straightened photo, which the page has shrunk to well under this.
MAX_WITH_PHOTO_BYTES = 6 * 1024 * 1024
_PHOTO_SIZE_KEY = re.compile(r"""(?im)^\s*["']?photo[-_]size\b""")


def photo_size(photo: bytes | None) -> tuple[int, int] | None:
    """None for anything but a JPEG. Reads the header, and no pixels."""
    try:
        return Image.open(io.BytesIO(photo or b""), formats=["JPEG"]).size
    except (OSError, Image.DecompressionBombError):
        return None


def with_photo_size(text: str, photo: bytes | None) -> str:
    """A board's text, saying where its photo's corners are even if it was saved without that key."""
    size = photo_size(photo)
    return f"photo-size = {list(size)}\n{text}" if size and not _PHOTO_SIZE_KEY.search(text) else text


def pack(name: str, text: str, photo: bytes) -> bytes:
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        archive.writestr(f"{name}.toml", text, ZIP_DEFLATED)
        archive.writestr(f"{name}.jpg", photo)
    return packed.getvalue()


def unpack(content: bytes, source: str) -> tuple[bytes, bytes | None]:
    """The board file and any photo in what an owner chose to import."""
    if not content.startswith(b"PK\x03\x04"):
        return content, None
    try:
        with ZipFile(io.BytesIO(content)) as archive:
            text = _member(archive, (".toml", ".txt"), MAX_BYTES, source)
            photo = _member(archive, (".jpg", ".jpeg"), MAX_WITH_PHOTO_BYTES, source)
    except (BadZipFile, EOFError, OSError, RuntimeError, ValueError, zlib.error):
        raise UserError(
            N_("{source} is a zip that cannot be opened. Ask for it to be sent again.", source=source)
        ) from None
    if text is None:
        raise UserError(
            N_(
                "{source} has no board file in it. Choose a file that was exported from Boards.",
                source=source,
            )
        )
    return text, photo


def _member(archive: ZipFile, endings: tuple[str, ...], limit: int, source: str) -> bytes | None:
    """Passes over the hidden twin that macOS adds for each file."""
    found = [
        member
        for member in archive.infolist()
        if member.filename.lower().endswith(endings) and "/._" not in f"/{member.filename}"
    ]
    if not found:
        return None
    member, *others = found
    if others or member.file_size > limit or member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise UserError(
            N_(
                "{source} is not a zip as Boards exports it. Unzip it, and import the board file.",
                source=source,
            )
        )
    with archive.open(member) as file:
        return file.read(limit)
