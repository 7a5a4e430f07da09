"""Uses the real app as a screen reader does, through AT-SPI.

Usage: xvfb-run -a dbus-run-session /usr/bin/python3 screen_reader.py APP
"""

import os
import subprocess
import sys
import tempfile
import time

import pyatspi
from gi.repository import GLib

PATIENCE = 60  # Seconds.
CONTROLS = (pyatspi.ROLE_PUSH_BUTTON, pyatspi.ROLE_CHECK_BOX, pyatspi.ROLE_RADIO_BUTTON,
            pyatspi.ROLE_PAGE_TAB, pyatspi.ROLE_MENU_ITEM, pyatspi.ROLE_SLIDER)


def wait_for(what, probe):
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        if found := probe():
            return found
        time.sleep(0.1)
    sys.exit(f"Gave up waiting for {what}")


def shown(node):
    for child in node:
        if child is not None and child.getState().contains(pyatspi.STATE_SHOWING):
            yield child
            yield from shown(child)


def controls(app):
    return [node for node in shown(app) if node.getRole() in CONTROLS]


def find(app, name):
    return wait_for(name, lambda: [node for node in controls(app) if node.name == name])[0]


def press(app, name):
    actions = find(app, name).queryAction()
    actions.doAction([actions.getName(index) for index in range(actions.nActions)].index("Press"))


def check_names(app, page, least):
    names = [node.name for node in controls(app)]
    print(f"{page}: {len(names)} controls")
    if len(names) < least or not all(names):
        sys.exit(f"{page} lacks controls or names: {names}")


def play():
    heard = []

    def listen(event):
        if event.type == "object:announcement":
            heard.extend(event.any_data.splitlines())
        elif event.detail1 and event.source.getRole() == pyatspi.ROLE_NOTIFICATION:
            heard.extend(event.source.name.splitlines())

    def hear(start):
        print("Heard:", *wait_for(start, lambda: [line for line in heard if line.startswith(start)]))

    pyatspi.Registry.registerEventListener(listen, "object:state-changed:showing", "object:announcement")
    desktop = pyatspi.Registry.getDesktop(0)
    app = wait_for("the app", lambda: [app for app in desktop if app and app.name == "Kansosen"])[0]
    app.set_cache_mask(pyatspi.cache.NONE)

    find(app, "Play Othello")
    check_names(app, "Home", 14)
    press(app, "Set up Othello")
    press(app, "Two people")
    wait_for("the choice", lambda: find(app, "Two people").getState().contains(pyatspi.STATE_CHECKED))
    press(app, "Play")
    find(app, "a1, empty")
    check_names(app, "Play", 64 + 5)
    press(app, "f5, empty, legal move")
    hear("Black played f5")
    find(app, "f5, black disc, last move")
    press(app, "Menu")
    press(app, "Resign")
    find(app, "Cancel")
    press(app, "Resign")
    hear("White resigned")
    press(app, "Menu")
    press(app, "Settings")
    press(app, "Privacy")
    wait_for("the policy", lambda: [node for node in shown(app) if "has no accounts" in node.name])


with tempfile.TemporaryDirectory() as data:
    settings = {"KANSOSEN_DATA_DIR": data, "LANGUAGE": "en", "QT_QPA_PLATFORM": "xcb",
                "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"}
    pyatspi.setTimeout(1000 * PATIENCE, -1)
    pyatspi.Registry.getDesktop(0)  # Starts the accessibility bus, which the app looks for once.
    with subprocess.Popen([sys.argv[1]], env=os.environ | settings) as process:
        try:
            play()
        finally:
            process.terminate()
