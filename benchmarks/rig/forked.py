"""A node that is quick to restart, and whose system clock can be set. `rig.launcher` is its other half."""

import os
import select
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import IO

from rig import launcher
from rig.services import Node


class Child:
    """As much of a `Popen` as a service needs, for a process of the launcher's."""

    def __init__(self, answers: IO[bytes]) -> None:
        self._answers = answers
        self.pid = int(answers.readline())
        self.returncode: int | None = None

    def poll(self, seconds: float = 0) -> int | None:
        if self.returncode is None and select.select([self._answers], [], [], seconds)[0]:
            self.returncode = int(self._answers.readline())
        return self.returncode

    def wait(self, seconds: float) -> None:
        if self.poll(seconds) is None:
            raise TimeoutError(f"process {self.pid} has not ended")

    def send_signal(self, how: signal.Signals) -> None:
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, how)


class ForkedNode(Node):
    def __init__(self, log: Path, *arguments: str) -> None:
        self._shift = log.with_suffix(".shift")
        command, settings = (sys.executable, "-P", launcher.__file__, "serve"), {"CLOCK_SHIFT": str(self._shift)}
        super().__init__(log, *arguments, command=command, settings=settings)
        self._shift.touch()
        self.set_clock(0)
        with log.open("a") as errors:
            pipe = subprocess.PIPE
            self._launcher = subprocess.Popen(self.command, 0, stdin=pipe, stdout=pipe, stderr=errors, **self._options)

    def set_clock(self, seconds_ahead: int) -> None:
        os.truncate(self._shift, launcher.HALF + seconds_ahead)

    def launch(self) -> None:
        assert self._launcher.stdin
        assert self._launcher.stdout
        self._launcher.stdin.write(b"\n")
        self.process = Child(self._launcher.stdout)  # type: ignore[assignment]

    def __exit__(self, *_: object) -> None:
        with self._launcher:
            self.stop()
