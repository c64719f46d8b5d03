"""One running editor, driven as a user would: by keys, the pointer and what a screen reader sees."""

import json
import os
import subprocess
import tempfile
import time
from itertools import islice
from pathlib import Path

from gi.repository import Gio, GLib

from desktop import TIMEOUT, spawn, wait_for

APP_ID = "io.github.flowline.Flowline"
APP_PATH = "/" + APP_ID.replace(".", "/")
BORDER = 5  # GTK's frame where there is no compositor
WINDOW_COORDINATES = 1
QUIET_SECONDS = 0.06  # several frames
BUSY_SECONDS = 20
PRESS_SECONDS = 0.25  # GTK shows a button as pressed for this long before it acts


def xdotool(*arguments, check=True):
    return subprocess.run(["xdotool", *map(str, arguments)], check=check, capture_output=True, text=True).stdout.strip()


def activity(pids):
    """How often each thread has run, or None while one is running."""
    counts = []
    for pid in pids:
        for status in Path(f"/proc/{pid}/task").glob("*/status"):
            try:
                lines = status.read_text().splitlines()
            except OSError:
                return None
            if any(line.startswith(("State:\tR", "State:\tD")) for line in lines):
                return None
            counts += [line for line in lines if "ctxt_switches" in line]
    return counts


def descendants(node):
    yield node
    for position in range(node.childCount):
        if (child := node.getChildAtIndex(position)) is not None:
            yield from descendants(child)


def role_of(node):
    """AT-SPI has renamed this one role."""
    return node.getRoleName().replace("push button", "button")


def matches(node, name, role):
    return node.name == name and (role is None or role_of(node) == role)


def is_press(action):
    return action.nActions > 0 and action.getName(0) in ("click", "toggle", "activate")


class App:
    """Coordinates count from the top left of the active window's content. Each input waits until it is handled."""

    def __init__(self, desktop, program, arguments, env, cwd):
        self.desktop = desktop
        self.log = tempfile.TemporaryFile("w+", errors="replace")
        self.process = spawn([program, *arguments], cwd=cwd, stdout=self.log, stderr=self.log,
                             env={**os.environ, "G_DEBUG": "fatal-warnings", **env})
        self.bus = Gio.bus_get_sync(Gio.BusType.SESSION)
        self.wait(lambda: self.windows() and xdotool("getactivewindow", check=False) in self.windows(), "a window")
        self.settle()

    def output(self):
        self.log.seek(0)
        return self.log.read()

    def wait(self, condition, what="the condition", timeout=TIMEOUT):
        """As wait_for(), but fails at once if the program ends."""
        def checked():
            try:
                value = condition()
            except GLib.Error:
                value = None  # A widget went away while it was being read.
            if not value and self.process.poll() is not None:
                raise AssertionError(f"The program ended with {self.process.returncode}:\n{self.output()}")
            return value
        return wait_for(checked, what, timeout)

    def settle(self, *other_pids):
        """Waits until the program, the X server and the window manager have nothing to do, however slow they are."""
        pids = [self.process.pid, *other_pids] + [process.pid for process in self.desktop.processes]
        deadline = time.monotonic() + BUSY_SECONDS
        while self.process.poll() is None and time.monotonic() < deadline:
            before = activity(pids)
            time.sleep(QUIET_SECONDS)
            if before is not None and activity(pids) == before:
                return

    def wait_for_exit(self):
        """Fails unless the program ends cleanly, which under the sanitizers includes having no leaks."""
        status = self.process.wait(TIMEOUT)
        if status != 0:
            raise AssertionError(f"The program ended with {status}:\n{self.output()}")

    def kill(self):
        self.process.kill()
        self.process.wait()

    def windows(self):
        return xdotool("search", "--onlyvisible", "--pid", self.process.pid, check=False).split()

    def title(self):
        return xdotool("getactivewindow", "getwindowname", check=False)

    def resize(self, width, height):
        self._input("getactivewindow", "windowsize", width, height, "windowmove", 0, 0)

    def screenshot(self, path, whole_screen=False):
        """Popovers and dialogs show only in a picture of the whole screen."""
        self.settle()
        subprocess.run(["import", "-window", "root" if whole_screen else xdotool("getactivewindow"), path], check=True)

    def _input(self, *arguments):
        xdotool(*arguments)
        self.settle()

    def key(self, *keys):
        for key in keys:
            self._input("key", key)

    def type(self, text):
        self._input("type", "--delay", 5 if text.isascii() else 100, "--", text.replace("\n", "\r"))

    def move(self, x, y, *then):
        """A press should come as `then`: given time, a tooltip appears, and GTK loses a click made as it does."""
        self._input("mousemove", "--window", xdotool("getactivewindow"), round(x) + BORDER, round(y) + BORDER, *then)

    def press(self, button=1):
        self._input("mousedown", button)

    def release(self, button=1):
        self._input("mouseup", button)

    def hold(self, key, down=True):
        self._input("keydown" if down else "keyup", key)

    def click(self, x, y, button=1, count=1):
        self.move(x, y, "click", "--repeat", count, "--delay", 20, button)

    def drag(self, start, end, button=1, steps=4):
        self.move(*start, "mousedown", button)
        for step in range(1, steps + 1):
            self.move(*(a + (b - a) * step / steps for a, b in zip(start, end)))
        self.release(button)

    def _actions(self, name, window, method, signature, *arguments):
        group, action = name.split(".", 1)
        path = APP_PATH if group == "app" else f"{APP_PATH}/window/{window}"
        parameters = GLib.Variant(signature, (action, *arguments))
        return self.bus.call_sync(APP_ID, path, "org.gtk.Actions", method, parameters, None,
                                  Gio.DBusCallFlags.NO_AUTO_START, TIMEOUT * 1000).unpack()

    def action(self, detailed_name, window=1):
        """Activates an action such as `win.undo` or `win.align::left`. Windows count from 1 as they open."""
        _, name, target = Gio.Action.parse_detailed_name(detailed_name)
        self._actions(name, window, "Activate", "(sava{sv})", [] if target is None else [target], {})
        self.settle()

    def enabled(self, name, window=1):
        return self._actions(name, window, "Describe", "(s)")[0][0]

    def state(self, name, window=1):
        return self._actions(name, window, "Describe", "(s)")[0][2][0]

    def _walk(self, gather):
        """Returns gather(every accessible object in the program), which it may stop reading early."""
        import pyatspi  # It connects on import, so the bus must be up.

        while GLib.MainContext.default().iteration(False):
            pass
        for application in pyatspi.Registry.getDesktop(0):
            try:
                if application is not None and application.get_process_id() == self.process.pid:
                    application.set_cache_mask(pyatspi.cache.NONE)
                    return gather(descendants(application))
            except GLib.Error:
                continue  # It has ended, or a widget went away during the walk.
        return []

    def nodes(self):
        return self._walk(list)

    def find_all(self, name, role=None, limit=None):
        return self._walk(lambda nodes: list(islice((node for node in nodes if matches(node, name, role)), limit)))

    def find(self, name, role=None):
        """Waits for an accessible object with this name."""
        return self.wait(lambda: self.find_all(name, role, limit=1), f"“{name}”")[0]

    def extents(self, name, role=None):
        """x, y, width and height."""
        node = frame = self.find(name, role)
        while role_of(frame.parent) != "application":
            frame = frame.parent
        # Newer GTK shifts everything, the window too, by the width of the border.
        (x, y, width, height), (left, top, _, _) = (part.queryComponent().getExtents(WINDOW_COORDINATES)
                                                    for part in (node, frame))
        return x - left, y - top, width, height

    def centre(self, name, role=None):
        x, y, width, height = self.extents(name, role)
        return x + width / 2, y + height / 2

    def activate(self, name, role=None):
        """Presses a button, also one in a popover or a dialog."""
        def first_action(nodes):
            named = (node for node in nodes if matches(node, name, role) and role_of(node) != "label")
            buttons = (part for node in named for part in descendants(node) if "Action" in part.get_interfaces())
            return list(islice(filter(is_press, (button.queryAction() for button in buttons)), 1))
        self.wait(lambda: self._walk(first_action), f"“{name}”")[0].doAction(0)
        time.sleep(PRESS_SECONDS)
        self.settle()

    def save(self, path):
        """Saves a document that was opened from path, and returns what the file then holds."""
        self.key("ctrl+s")
        self.wait(lambda: not self.title().startswith("•"), "the save")
        return json.loads(Path(path).read_text())
