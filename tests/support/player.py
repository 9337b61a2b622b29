"""Plays the real game through SDL's event queue, as a person at the keys would."""

import pygame

from game.app import App
from game.race.race import RaceState
from game.scenes.menu import Menu
from game.scenes.race.session import RaceSession
from game.scenes.title import GROUPS, Title
from game.translation import _ as translated
from game.tuning import STEP_SECONDS
from game.ui.canvas import Canvas

KEYS = {"thrust": "W", "reverse": "S", "left": "A", "right": "D", "boost": "SPACE", "tether": "J"}


class Player:
    def __init__(self, first_scene=None, size=(640, 360), with_sound=False):
        """`first_scene` makes a scene from the Game, to stand on top of the title."""
        self.app = App(
            lambda game: [Title(game), *([first_scene(game)] if first_scene else [])], size
        )
        self.game = self.app.game
        if not with_sound:  # making every sound again for each test would take most of its time
            self.game.mixer.update = lambda seconds: None
        pygame.event.clear()
        self.frame()

    @property
    def scene(self):
        return self.app.stack.top

    @property
    def session(self) -> RaceSession:
        return self.scene.session

    def post(self, kind, **attributes):
        pygame.event.post(pygame.Event(kind, attributes))

    def frame(self, seconds=STEP_SECONDS):
        self.app.frame(self.app.window.events(), seconds)
        self.game.disk.wait()  # so that a test can look at the files at once

    def wait(self, seconds):
        """In long frames, since drawing is what takes a test's time."""
        for _ in range(round(seconds * 10)):
            self.frame(0.1)

    def wait_for(self, kind, seconds=20):
        for _ in range(seconds * 10):
            if isinstance(self.scene, kind):
                return self.scene
            self.frame(0.1)
        raise AssertionError(f"still on {self.scene}")

    def wait_for_go(self):
        for _ in range(40):
            if self.session.race.state is RaceState.RACING:
                return
            self.app.update(self.app.window.events(), 0.1)
        raise AssertionError("the race has not started")

    def preview_of(self, track):
        """Waits until the file has been read."""
        self.game.tracks.preview(track)
        return self.game.tracks._previews[track].result()

    def set_key(self, name, is_down, code=None):
        """`name` is the key's place; `code` is the letter printed there, if it differs."""
        code = code or getattr(pygame, f"K_{name}", None) or getattr(pygame, f"K_{name.lower()}")
        kind = pygame.KEYDOWN if is_down else pygame.KEYUP
        self.post(kind, scancode=getattr(pygame, f"KSCAN_{name}"), key=code, mod=0, unicode="")

    def tap(self, *names):
        for name in names:
            self.set_key(name, True)
            self.set_key(name, False)
            self.frame()

    def tap_pad(self, button, pad=7):
        self.post(pygame.CONTROLLERBUTTONDOWN, instance_id=pad, button=button)
        self.post(pygame.CONTROLLERBUTTONUP, instance_id=pad, button=button)
        self.frame()

    def pixel_of(self, design_point):
        """Where the point is drawn in the window."""
        surface, screen = self.app.window.surface, self.app.window.screen
        x, y = Canvas(surface).to_pixels(design_point)
        return x * screen.width // surface.width, y * screen.height // surface.height

    def click(self, design_point):
        position = self.pixel_of(design_point)
        self.post(pygame.MOUSEMOTION, pos=position, rel=(0, 0), buttons=(0, 0, 0))
        self.post(pygame.MOUSEBUTTONDOWN, pos=position, button=1)
        self.post(pygame.MOUSEBUTTONUP, pos=position, button=1)
        self.frame()

    def item(self, label):
        """On the title, this first unfolds the group that the page lies in."""
        assert isinstance(self.scene, Menu)
        if isinstance(self.scene, Title):
            self._unfold_group_of(label)
        return next(item for item in self.scene.items if item.label.startswith(label))

    def _unfold_group_of(self, label):
        if any(item.label.startswith(label) for item in self.scene.items):
            return
        for group in GROUPS:
            if any(translated(page.label).startswith(label) for page in group.pages):
                self.choose(translated(group.label))
                return

    def choose(self, *labels):
        """Clicks on each in turn. From the title, a page's name opens it wherever it lies."""
        for label in labels:
            self.click(self.item(label).centre)

    def drive(self, layouts=(KEYS,), seconds=200):
        """Holds whichever keys each car's own driver would, until the scene changes."""
        scene, held = self.scene, set()
        session = self.session
        for step in range(seconds * 60):
            if self.scene is not scene:
                break
            wanted = set()
            for car, keys in zip(session.players, layouts, strict=True):
                wish = session.contest.drivers[car.index].drive(car, session.race.cars)
                pressed = {
                    "thrust": wish.thrust > 0.3,
                    "reverse": wish.thrust < -0.5,
                    "left": wish.steer < min(car.steering, -0.1),
                    "right": wish.steer > max(car.steering, 0.1),
                    "boost": wish.boost,
                    "tether": wish.tether,
                }
                wanted |= {keys[action] for action in keys if pressed[action]}
            for name in sorted(held ^ wanted):
                self.set_key(name, name in wanted)
            held = wanted
            if step % 60 == 0:
                self.frame()
            else:  # the same, without the cost of a picture
                self.app.update(self.app.window.events(), STEP_SECONDS)
        for name in held:
            self.set_key(name, False)
        self.frame()
