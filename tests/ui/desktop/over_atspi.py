"""Checks what the program tells the AT-SPI bus. scripts/screen-reader provides the bus."""

import contextlib
import re
import subprocess
import sys
import time

import pyatspi
from gi.repository import GLib

heard = []


def hear(event):
    roles = (pyatspi.ROLE_NOTIFICATION, pyatspi.ROLE_TABLE_CELL)
    if event.type == "object:announcement":
        heard.append(event.any_data)
    elif event.detail1:
        with contextlib.suppress(GLib.GError):  # Moves typed at once outrun their notifications.
            if event.source.getRole() in roles:
                heard.append(event.source.name)


def until(what, condition):
    deadline = time.monotonic() + 30
    while not (found := condition()):
        if time.monotonic() > deadline:
            sys.exit(f"failed: {what}; heard {heard}")
        if not GLib.MainContext.default().iteration(False):
            time.sleep(0.02)
    print("ok:", what)
    return found


def expect(words):
    until(words, lambda: words in heard)
    heard.clear()


def xdotool(*words):
    subprocess.run(["xdotool", *words], check=True, timeout=60)


def board_of(program):
    for application in pyatspi.Registry.getDesktop(0):
        if application and application.get_process_id() == program.pid:
            return pyatspi.findDescendant(application, lambda each: each and each.name == "Board")
    return None


@contextlib.contextmanager
def game(*options):
    with subprocess.Popen([sys.argv[1], *options]) as program:
        try:
            xdotool("search", "--sync", "--onlyvisible", "--pid", str(program.pid), "--name", ".",
                    "windowfocus")
            yield until("a board", lambda: board_of(program))
        finally:
            program.terminate()


def press(table, row, column):
    table.getAccessibleAt(row, column).queryAction().doAction(0)


pyatspi.Registry.registerEventListener(
    hear, "object:state-changed:focused", "object:state-changed:showing", "object:announcement"
)

with game("--rules", "tictactoe") as board:
    table = board.queryTable()
    until("3 rows of 3", lambda: (table.nRows, table.nColumns) == (3, 3))
    press(table, 2, 0)
    expect("Player 1, X: a1. Player 2 to move.")
    press(table, 2, 0)
    expect("a1 is already taken.")
    xdotool("key", "Up")
    expect("a2, empty")
    xdotool("type", "\rb2\ra3\rc3\r")
    until("the result", lambda: any("Player 1, X: c3. Player 1 wins. 3 in a row" in words for words in heard))
    until("no focus in the move list", lambda: not any(re.match(r"\d+\. Player", words) for words in heard))
    until("the row", lambda: table.getAccessibleAt(1, 1).name == "b2, X, winning row")
    xdotool("key", "--delay", "200", "alt+Home", "Tab", "Tab", "Return")
    until("a lesson", lambda: any("Where does the third go?" in words for words in heard))
    xdotool("type", "c2\r")
    until("its solution", lambda: any("Solved." in words for words in heard))

with game("--size", "1000") as board:
    table = board.queryTable()
    until("1000 rows of 1000", lambda: (table.nRows, table.nColumns) == (1000, 1000))
    until("few children", lambda: 1000 < board.childCount < 1100)
    until("all of them readable", lambda: sum("empty" in each.name for each in board) == 32 * 32)
    press(table, 0, 999)
    expect("Player 1, Black: all1000. Player 2 to move.")
    until("the far corner", lambda: table.getAccessibleAt(0, 999).name.startswith("all1000, Black"))

with game("--rules", "renju") as board:
    table = board.queryTable()
    xdotool("type", "h8\ra1\ri8\ra3\rg7\ra5\rg6\ra7\r")
    expect("Player 2, White: a7. Player 1 to move.")
    until("a foul", lambda: table.getAccessibleAt(7, 6).name == "g8, forbidden")
    xdotool("key", "ctrl+z")
    expect("After Player 1, Black: g6. Player 2 to move.")
