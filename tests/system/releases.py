"""Release files for the x86-64 containers and VMs, of this source with any changes."""

import re

from distribution.release import as_files
from pi_companion import __version__
from pi_companion.install import release_file, source
from tests.system import debian

SPOILS_THE_DATA = {
    "pi_companion/cli/run.py": b"""
import pathlib, sqlite3
def add_arguments(parser): pass
def run(args):
    for path in pathlib.Path("/var/lib/pi-companion").iterdir():
        if path.is_file() and path.read_bytes().startswith(b"SQLite format 3"):
            sqlite3.connect(path).execute("PRAGMA user_version = 999").connection.close()
    raise SystemExit("This version is broken.")
"""
}
_INIT = "pi_companion/__init__.py"


def write_release(path, suite, version=__version__, changes=None):
    files = source.gather() | (changes or {})
    files[_INIT] = re.sub(rb'__version__ = ".*"', f'__version__ = "{version}"'.encode(), files[_INIT])
    files |= as_files(debian.wheels(suite, *debian.requirements()).glob("*.whl"))
    system = release_file.system_name(debian.PYTHONS[suite], "x86_64")
    release_file.write(path, release_file.ReleaseLabel(version, [system]), files)
    return path
