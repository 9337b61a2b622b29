"""Works the editor through SDL's event queue, as a person with a mouse and keys would."""

from math import cos, sin, tau
from time import sleep

import pygame

from game.editor.screen.editor import Editor
from tests.support.player import Player


class Author(Player):
    def __init__(self, draft=None, size=(640, 360)):
        super().__init__(lambda game: Editor(game, draft), size)
        self.editor = self.app.stack.scenes[1]

    @property
    def document(self):
        return self.editor.state.document

    def control(self, letter):
        keys = {"scancode": getattr(pygame, f"KSCAN_{letter}"), "key": ord(letter.lower())}
        self.post(pygame.KEYDOWN, **keys, mod=pygame.KMOD_LCTRL)
        self.post(pygame.KEYUP, **keys, mod=0)
        self.frame()

    def write(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.frame()

    def move_to(self, pixel):
        self.post(pygame.MOUSEMOTION, pos=tuple(map(round, pixel)), rel=(0, 0), buttons=(1, 0, 0))

    def button(self, kind, pixel):
        self.post(kind, pos=tuple(map(round, pixel)), button=1)

    def drag(self, *pixels):
        self.button(pygame.MOUSEBUTTONDOWN, pixels[0])
        for pixel in pixels[1:]:
            self.move_to(pixel)
        self.frame()
        self.button(pygame.MOUSEBUTTONUP, pixels[-1])
        self.frame()

    def pixel(self, point):
        return self.editor.state.view.pixel(point)

    def sketch(self):
        """A small bean."""
        angles = [step * tau / 40 for step in range(40)]
        self.drag(*[(380 + 130 * cos(a), 180 + 70 * sin(a) + 35 * cos(2 * a)) for a in angles])

    def settle(self):
        """Until the latest edit has been checked."""
        for _ in range(6000):
            if findings := self.editor.watcher.current(self.document):
                self.frame()
                return findings
            self.app.stack.advance(0.1)
            sleep(0.005)
        raise AssertionError("the check never ended")
