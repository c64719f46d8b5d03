"""A program on the test desktop, with probe.c inside it to tell what its main loop does."""

import atexit
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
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
PAUSE_MS = 120
FILE_CLOCK_MS = 10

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


def is_pause(before: Turn, turn: Turn) -> bool:
    """Whether every thread slept between the two."""
    other_threads = turn.process_cpu - before.process_cpu - (turn.main_cpu - before.main_cpu)
    return turn.start - before.end > PAUSE_MS > other_threads * 4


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

    def measure(self, act: Callable[[], object], paints: bool = True) -> Cost:
        """What the main loop does from `act` until it rests."""
        since = len(self.turns())
        act()
        self.rest()
        before, *turns = self.turns()[since - 1:]
        lengths = [turn.length for turn in turns]
        frames = sum(turn.frames for turn in turns)
        if paints and not frames:
            raise RuntimeError("The input changed nothing on the screen")
        return Cost(turns[-1].main_cpu - before.main_cpu, sum(lengths), max(lengths), frames)

    def until(self, act: Callable[[], object], is_done: Callable[[Turn], object], after_pause: bool = False) -> Cost:
        """What all threads do from `act` to the frame that shows it done. With `after_pause` the work starts from a
        timer, as it does for a button that a key presses, and the wait for that does not count."""
        since = len(self.turns())
        act()
        done = self.wait_for_turn(since, is_done)
        self.rest()
        turns = self.turns()[since - 1:]
        last = next((turn for turn in turns if turn.frames and turn.end >= done.end), done)
        # A file's time is coarse, so the turn that ends a write may come just after it.
        last = next((turn for turn in reversed(turns) if turn.end <= last.end + FILE_CLOCK_MS * after_pause), last)
        pauses = [(before, turn) for before, turn in pairwise(turns) if turn.end <= done.end and is_pause(before, turn)]
        before, first = pauses[-1] if after_pause and pauses else turns[:2]
        return Cost(last.process_cpu - before.process_cpu, last.end - first.start,
                    max(turn.length for turn in turns[1:]), 0)

    def until_written(self, act: Callable[[], object], find_file: Callable[[], object]) -> Cost:
        def is_written(turn: Turn) -> bool:
            file = find_file()
            return isinstance(file, Path) and now() - turn.end <= (time.time() - file.stat().st_ctime) * 1e3

        return self.until(act, is_written, after_pause=True)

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
