"""Make sure of a Chromium for the browser tests: the one on PATH, else the system's, else Playwright's."""

import os
import shutil
import subprocess
import sys

NAMES = ["chromium", "chromium-browser", "google-chrome"]
SHELL = "chromium-headless-shell"  # the same engine with no window's worth of work around each page


def find_chromium(names: list[str] = NAMES) -> str | None:
    """None leaves it to Playwright."""
    return next(filter(None, map(shutil.which, names)), None)


def succeeds(*command: str) -> bool:
    return subprocess.run(command, stdin=subprocess.DEVNULL).returncode == 0


def on_path() -> bool:
    return any(shutil.which(name) and succeeds(name, "--version") for name in NAMES)


def apt_install(*packages: str) -> bool:
    if not shutil.which("apt-get") or os.geteuid() != 0:
        return False
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    install = [*apt, "install", "--yes", "--no-install-recommends", *packages]
    if subprocess.run(install, stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL).returncode == 0:
        return True
    succeeds(*apt, "update")
    return succeeds(*install)


def install_with_playwright() -> bool:
    return succeeds(sys.executable, "-m", "playwright", "install", "chromium")


if __name__ == "__main__":
    if not (on_path() or (apt_install("chromium") and on_path()) or install_with_playwright()):
        sys.exit("The browser tests need Chromium, and none could be installed. Put `chromium` on PATH.")
    if find_chromium() and not find_chromium([SHELL]):
        apt_install(SHELL)  # without it the tests are only slower
