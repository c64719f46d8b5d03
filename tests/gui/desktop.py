"""A private X server, window manager and session bus for the program to run in."""

import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
TIMEOUT = int(os.environ.get("FLOWLINE_TEST_TIMEOUT", 60))
NO_KEY_REPEAT = ["-ardelay", "60000"]  # A held key would keep the program from ever resting.
GTK_SETTINGS = """[Settings]
gtk-cursor-blink=false
gtk-enable-animations=false
gtk-font-name=Cantarell 11
# GTK 4.8 leaks a date each time that it drops old files from the list.
gtk-recent-files-max-age=-1
"""


def wait_for(condition, what="the condition", timeout=TIMEOUT):
    """Returns the first true value of condition()."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Timed out waiting for {what}")
        time.sleep(0.03)
    return value


def spawn(command, **options):
    """Starts a process that cannot outlive this one."""
    return subprocess.Popen([shutil.which("setpriv"), "--pdeathsig", "TERM", *map(str, command)], **options)


def stop(process):
    process.terminate()
    process.wait()


class Desktop:
    """Sets this process's environment, so there is one to a process."""

    def __init__(self, size="1400x900"):
        self.folder = Path(tempfile.mkdtemp(prefix="flowline-"))
        self.processes = []
        for name in ("WAYLAND_DISPLAY", "AT_SPI_BUS_ADDRESS", "GTK_A11Y", "GTK_THEME", "GTK_IM_MODULE", "LANGUAGE"):
            os.environ.pop(name, None)
        os.environ.update(
            HOME=str(self.folder), XDG_RUNTIME_DIR=str(self.folder), LANG="C.UTF-8", LC_ALL="C.UTF-8",
            GDK_BACKEND="x11", GDK_DEBUG="gl-disable", GDK_DISABLE="gl,vulkan", GSK_RENDERER="cairo",
            GSETTINGS_BACKEND="memory", GIO_USE_VFS="local", ADW_DISABLE_PORTAL="1",
            XDG_CACHE_HOME=str(self.folder / "cache"), XDG_CONFIG_HOME=str(self.folder / "config"),
        )
        self.server = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset",
                       *NO_KEY_REPEAT]

    def __enter__(self):
        os.environ["DISPLAY"] = ":" + self._start(*self.server)
        self._start("openbox", "--config-file", HERE / "openbox.xml", "--startup", "echo ready")
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = self._start(
            "dbus-daemon", "--session", "--nofork", "--print-address", f"--address=unix:dir={self.folder}")
        return self

    def __exit__(self, *error):
        for process in reversed(self.processes):
            stop(process)
            process.stdout.close()
        shutil.rmtree(self.folder, ignore_errors=True)

    def _start(self, *command):
        """Returns the line that the command prints when it is ready."""
        env = {**os.environ, "G_DEBUG": ""}
        process = spawn(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True, env=env)
        self.processes.append(process)
        line = process.stdout.readline().strip()
        if not line:
            raise RuntimeError(f"{command[0]} did not start")
        return line

    def new_home(self):
        """An empty home folder, and the environment that points at it."""
        home = Path(tempfile.mkdtemp(prefix="home-", dir=self.folder))
        (home / ".config/gtk-4.0").mkdir(parents=True)
        (home / ".config/gtk-4.0/settings.ini").write_text(GTK_SETTINGS)
        (home / ".local/share").mkdir(parents=True)
        return home, {
            "HOME": str(home), "XDG_CONFIG_HOME": str(home / ".config"),
            "XDG_DATA_HOME": str(home / ".local/share"), "XDG_STATE_HOME": str(home / ".local/state"),
        }
