"""Piper, kept running as a separate process since its model takes seconds to load."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

from pi_companion.devices.health import PartFault
from pi_companion.devices.voice import programs
from pi_companion.devices.voice.clip import Clip
from pi_companion.languages import N_


class Piper:
    """A `Synthesiser`. `folder` is where Piper leaves each recording, until it is collected."""

    program = "piper"

    def __init__(self, voice: str | None, folder: Path) -> None:
        self.name = voice or ""
        self._model = _model_path(voice)
        #: The espeak-ng voice that pronounces for the model, which tells its language.
        self.espeak_voice, self.rate = _read_description(Path(f"{self._model}.json"))
        self._folder = folder
        self._process: programs.Process | None = None
        self._log = b""

    def warm_up(self) -> None:
        if not self._process:
            shutil.rmtree(self._folder, ignore_errors=True)
            self._folder.mkdir(parents=True)
            command = [self.program, "--model", str(self._model), "--output_dir", str(self._folder)]
            self._process = programs.start(command, subprocess.PIPE, subprocess.STDOUT)
            programs.lower_priority(self._process, programs.NICENESS)
            assert self._process.stdout
            os.set_blocking(self._process.stdout.fileno(), False)

    def start(self, text: str, niceness: int) -> None:
        """Its priority stays as it is, since one that is lowered cannot be raised again."""
        self.warm_up()
        assert self._process
        programs.send(self._process, f"{text}\n".encode())

    def collect(self) -> Clip | None:
        """Piper names each file on a line once the file is whole."""
        assert self._process and self._process.stdout
        ended = self._process.poll() is not None
        self._log = (self._log + (self._process.stdout.read(65536) or b""))[-4096:]
        if named := re.search(rb"(\d+\.wav)\n", self._log):
            self._log = b""
            return _take(self._folder / named[1].decode())
        if ended:
            cause = self._log.decode(errors="replace").strip().rpartition("\n")[2]
            raise PartFault(
                N_("{program} failed ({cause}).", program="Piper", cause=cause)
                if cause
                else N_("{program} gave no answer.", program="Piper"),
                N_("Check its voice files, or remove engine and voice under [voice]."),
            )
        return None

    def cancel(self) -> bool:
        return False

    def close(self) -> None:
        programs.stop(self._process)
        self._process, self._log = None, b""


def _model_path(voice: str | None) -> Path:
    if not voice:
        raise PartFault(
            N_("Piper has no voice."), N_("Set voice under [voice] to the path of its .onnx file.")
        )
    model = Path(voice).expanduser().absolute()
    for path in (model, Path(f"{model}.json")):
        if not (path.is_file() and os.access(path, os.R_OK)):
            raise PartFault(
                N_("Piper cannot read {path}.", path=path),
                N_("Put the voice's .onnx and .onnx.json files there."),
            )
    return model


def _read_description(path: Path) -> tuple[str, int]:
    try:
        description = json.loads(path.read_bytes())
        return str(description["espeak"]["voice"]), int(description["audio"]["sample_rate"])
    except (ValueError, LookupError, TypeError):
        raise PartFault(
            N_("{path} does not describe a Piper voice.", path=path), N_("Download the voice again.")
        ) from None


def _take(path: Path) -> Clip:
    with path.open("rb") as file:
        path.unlink()
        return Clip.read(file)
