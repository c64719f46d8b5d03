"""A program on the test desktop, with probe.c inside it to tell what its main loop does."""

import atexit
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from app import BORDER, App, xdotool  # type: ignore[import]
from desktop import Desktop  # type: ignore[import]

from report import numbers
from setting import Setting

EDITOR = "src/ui/flowline"
REST_SECONDS = 0.25  # longer than the canvas waits before it catches up
STEP_SECONDS = 0.02  # a little over a frame
PATIENCE_SECONDS = 90

Point = tuple[float, float]


class Turn(NamedTuple):
    """One turn of the main loop, in ms. The CPU times count from the program's start."""

    start: float
    end: float
    main_cpu: float
    process_cpu: float
    wait_for_core: float
    frames: int
    title: str

    @property
    def length(self) -> float:
        """Without the time that other programs took."""
        return self.end - self.start - self.wait_for_core


@dataclass(frozen=True)
class Cost:
    """In ms."""

    cpu: float
    wall: float
    stall: float  # the longest turn
    frames: int

    def __str__(self) -> str:
        return numbers(self.cpu, self.wall, self.stall)

    def each(self, count: int) -> "Cost":
        return Cost(self.cpu / count, self.wall / count, self.stall, self.frames)


def now() -> float:
    return time.monotonic() * 1e3


@cache
def shared_desktop() -> Any:
    desktop = Desktop().__enter__()
    atexit.register(desktop.__exit__)
    return desktop


class Probed:
    def __init__(self, setting: Setting, program: str, arguments: list[Path], env: dict[str, str]) -> None:
        self.home, home_env = shared_desktop().new_home()
        self.log = self.home / "turns"
        # Through `env`, so that the probe is not loaded into the program that starts it.
        command = [f"LD_PRELOAD={setting.build / 'tests/bench/probe.so'}", f"PROBE_LOG={self.log}",
                   setting.build / program, *arguments]
        self.launched = now()
        self.app = App(shared_desktop(), "env", command, {**home_env, **env}, self.home)
        self.window = xdotool("getactivewindow")

    def turns(self) -> list[Turn]:
        turns = []
        for line in self.log.read_bytes().split(b"\n")[:-1]:
            *times, frames, title = line.split(b" ", len(Turn._fields) - 1)
            turns.append(Turn._make([*(int(each) / 1e3 for each in times), int(frames), title.decode()]))
        return turns

    def rest(self) -> None:
        self.app.settle()
        time.sleep(REST_SECONDS)
        self.app.settle()

    def wait_for_turn(self, since: int, condition: Callable[[Turn], object]) -> Turn:
        turn: Turn = self.app.wait(lambda: next(filter(condition, self.turns()[since:]), None), "the window",
                                   PATIENCE_SECONDS)
        return turn

    def measure(self, act: Callable[[], object], until: Callable[[Turn], object] | None = None,
                paints: bool = True) -> Cost:
        """What the main loop does from `act` until it rests. Work in the background counts too if `until` is given,
        up to the turn that meets it."""
        since = len(self.turns())
        act()
        done = self.wait_for_turn(since, until) if until else None
        self.rest()
        before, *turns = self.turns()[since - 1:]
        lengths = [turn.length for turn in turns]
        frames = sum(turn.frames for turn in turns)
        if done:
            # The frame that shows the result belongs to the work.
            last = next((turn for turn in turns if turn.frames and turn.end >= done.end), done)
            return Cost(last.process_cpu - before.process_cpu, last.end - turns[0].start, max(lengths), frames)
        if paints and not frames:
            raise RuntimeError("The input changed nothing on the screen")
        return Cost(turns[-1].main_cpu - before.main_cpu, sum(lengths), max(lengths), frames)

    def until_written(self, act: Callable[[], object], find_file: Callable[[], object]) -> Cost:
        """From the first turn after `act` to the first after the file was written."""
        since = len(self.turns())
        act()
        written = self.app.wait(find_file, "the file", PATIENCE_SECONDS).stat().st_ctime * 1e3
        written += now() - time.time() * 1e3
        self.rest()
        before, *turns = self.turns()[since - 1:]
        last = next((turn for turn in turns if turn.end >= written), turns[-1])
        return Cost(last.process_cpu - before.process_cpu, last.end - turns[0].start,
                    max(turn.length for turn in turns), 0)

    def per_frame(self, act: Callable[[], object]) -> Cost:
        cost = self.measure(act)
        return cost.each(cost.frames)

    def glide(self, start: Point, end: Point, steps: int) -> None:
        """Moves the pointer at the pace of a hand, whether or not the program keeps up."""
        words: list[object] = []
        for step in range(1, steps + 1):
            x, y = (round(a + (b - a) * step / steps) + BORDER for a, b in zip(start, end))
            words += ["mousemove", "--window", self.window, x, y, "sleep", STEP_SECONDS]
        xdotool(*words)

    def resident_mb(self) -> float:
        status = Path(f"/proc/{self.app.process.pid}/status").read_text()
        return int(status.partition("VmRSS:")[2].split()[0]) / 1024


@contextmanager
def launch(setting: Setting, *arguments: Path, program: str = EDITOR, **env: str) -> Iterator[Probed]:
    probed = Probed(setting, program, list(arguments), env)
    try:
        yield probed
    finally:
        probed.app.kill()
        probed.app.log.close()
