"""Small release files, whose installer is a few lines of shell."""

from pi_companion.install import release_file


def write_release(path, *, installer="true", version="9.9", system=None, files=None):
    label = release_file.ReleaseLabel(version, [system or release_file.this_system()])
    release_file.write(
        path, label, {"install.sh": installer.encode(), "wheels/a.whl": b"wheel"} | (files or {})
    )
    return path
