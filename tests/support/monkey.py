"""Sends random keys, clicks, pad events, resizes and focus changes through the real game."""

from collections import Counter
from random import Random

import pygame

from game.editor.model.draft import Draft
from game.editor.screen.drive import EditorDrive
from game.editor.screen.editor import Editor
from game.input.pads import AXES, BUTTONS
from game.level.format.reader import read_level
from game.level.library import DEFAULT_TRACK, find_level, load_course
from game.race.race import RaceState
from game.scenes.menu import Menu
from game.scenes.race.race_scene import RaceScene
from game.scenes.title import PAGES, Title
from game.storage.atomic import write_atomically
from game.storage.home import levels_folder
from game.storage.replays import author_ghost_path, replays_folder
from game.translation import _
from game.ui.scene import push
from tests.support.player import Player

MENU_KEYS = ["UP", "DOWN", "DOWN", "LEFT", "RIGHT", "RETURN", "RETURN", "SPACE"]
LETTERS = [*"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", "LSHIFT", "LCTRL", "TAB", "DELETE", "F11"]
LEAVING_KEYS = ["ESCAPE", "BACKSPACE"]
WAYS_OUT = [
    "Leave",
    "Leave the game",
    "End the game for all",
    "Leave the race",
    "Discard",
    "Discard it",
]
SIZES = [(320, 180), (90, 40), (640, 360), (640, 360), (500, 700), (1024, 600), (1000, 300)]
WINDOW_EVENTS = [pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWRESTORED]


class Monkey(Player):
    def __init__(self, seed):
        super().__init__(with_sound=seed % 4 == 0)
        self.chance, self.visits = Random(seed), Counter()
        self.game.settings.laps = 1
        if seed % 2:  # files of its own to list, open and remove
            ghost = author_ghost_path(read_level(find_level(DEFAULT_TRACK)))
            write_atomically(replays_folder() / ghost.name, ghost.read_bytes())
            write_atomically(levels_folder() / "mine.txt", b"Checkpoint 0 0 0\nCheckpoint 0 90 0")
        if seed % 10 == 9:  # random keys never finish a track that can be driven
            editor = Editor(self.game, Draft())
            self.app.stack.scenes += [
                editor,
                EditorDrive.on(load_course("classic"), editor, Draft()),
            ]

    def frame(self, *seconds):
        super().frame(*seconds)
        if not self.app.stack.scenes:  # it chose Quit
            self.app.stack.scenes.append(Title(self.game))
            self.scene.enter()

    def play(self, frames):
        for _frame in range(frames):
            if self.chance.random() < 0.3:
                self._fidget()
            if isinstance(self.scene, Title) and self.chance.random() < 0.1:
                page = self.chance.choice(PAGES)  # by itself it would keep to the first few
                self.app.stack._apply(push(page.make_scene(self.game)))
            if isinstance(self.scene, RaceScene) and self.chance.random() < 0.01:
                self._skip_to_the_finish()
            self.frame(self.chance.choice([1 / 144, 1 / 60, 1 / 30, 0.5]))
            self.visits[type(self.scene).__name__] += 1

    def find_the_title(self):
        """No screen is a dead end: Esc, or the last button of one that asks, leads out."""
        self.post(pygame.WINDOWRESTORED)
        self.post(pygame.WINDOWFOCUSLOST)
        for _try in range(60):
            self.wait(0.2)
            if isinstance(self.scene, Title):
                return
            labels = [item.label for item in getattr(self.scene, "items", [])]
            exits = [label for label in labels if label in map(_, WAYS_OUT)]
            self.choose(exits[0]) if exits else self.tap("ESCAPE")
        raise AssertionError(f"stuck on {self.scene}")

    def _skip_to_the_finish(self):
        """Random driving would never see the results."""
        for _step in range(200 * 60):
            if self.session.players_are_done or self.session.race.state is RaceState.FINISHED:
                break
            self.session.step_unseen()

    def _fidget(self):
        chance, (width, height) = self.chance, self.app.window.screen.size
        position = (chance.randrange(-5, width + 5), chance.randrange(-5, height + 5))
        pad, roll = chance.randrange(3), chance.random()
        if roll < 0.25:
            name = chance.choice(MENU_KEYS + LEAVING_KEYS * (chance.random() < 0.4))
            self.set_key(name, True)
            self.set_key(name, False)
        elif roll < 0.5:
            self.set_key(chance.choice(LETTERS), chance.random() < 0.5)
        elif roll < 0.55 and isinstance(self.scene, Menu):
            self.click(chance.choice(self.scene.items).centre)
        elif roll < 0.67:
            kind = chance.choice([pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP])
            self.post(kind, pos=position, button=chance.choice([1, 1, 1, 2, 3, 4]))
        elif roll < 0.8:
            moved = (chance.randrange(-300, 300), chance.randrange(-300, 300))
            self.post(pygame.MOUSEMOTION, pos=position, rel=moved, buttons=(0, 0, 0))
        elif roll < 0.83:
            x, y = chance.randint(-1, 1), chance.randint(-3, 3)
            self.post(pygame.MOUSEWHEEL, x=x, y=y, precise_x=x, precise_y=y, flipped=False)
        elif roll < 0.85:
            self.post(pygame.TEXTINPUT, text=chance.choice(["a", "é", "<", "/", "#", "語", " "]))
        elif roll < 0.91:
            kind = chance.choice([pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP])
            self.post(kind, instance_id=pad, button=chance.choice([*BUTTONS, 20]))
        elif roll < 0.97:
            axis, value = chance.choice(list(AXES)), chance.randint(-32768, 32767)
            self.post(pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=axis, value=value)
        elif roll < 0.976:
            self.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=pad)
        elif roll < 0.979:
            self.post(pygame.CONTROLLERDEVICEADDED, device_index=pad)
        elif roll < 0.995:
            self.post(chance.choice(WINDOW_EVENTS))
        else:
            pygame.display.set_mode(chance.choice(SIZES), pygame.RESIZABLE)
