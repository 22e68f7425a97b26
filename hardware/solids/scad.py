"""Asks OpenSCAD for meshes and figures. Answers are kept in build/ until a source file changes."""

import json
from collections.abc import Mapping
from pathlib import Path

import numpy as np
import trimesh
from manifold3d import Manifold, Mesh

from hardware.paths import BUILD, ENCLOSURE, digest, enclosure_digest
from hardware.programs import run
from pi_companion.errors import UserError

Variables = Mapping[str, object]


def export(source: str, settings: Variables, suffix: str) -> Path:
    defines = [f"-D{name}={json.dumps(value)}" for name, value in sorted(settings.items())]
    target = BUILD / (digest(f"{enclosure_digest()}{source}{defines}")[:20] + suffix)
    if not target.exists():
        BUILD.mkdir(parents=True, exist_ok=True)
        draft = target.with_stem(f"{target.stem}-draft")
        run("openscad", "--hardwarnings", "-o", draft, *defines, ENCLOSURE / source, package="openscad")
        draft.replace(target)
    return target


def mesh(source: str, settings: Variables) -> trimesh.Trimesh:
    return trimesh.load_mesh(export(source, settings, ".stl"))


def solid(shape: trimesh.Trimesh) -> Manifold:
    if not shape.is_volume:
        raise UserError(
            "OpenSCAD made a part that is not watertight. Undo the last change in hardware/enclosure/."
        )
    return Manifold(Mesh(np.array(shape.vertices, np.float32), np.array(shape.faces, np.uint32)))


def layout() -> dict[str, list[float]]:
    """The box's sizes and places, by name."""
    echoed = export("box_assembly.scad", {}, ".echo").read_text("utf-8")
    return dict(json.loads(echoed.partition("layout = ")[2]))
