"""Decides whether each key press or movement of the pointer is for the map or for the buttons."""

from collections.abc import Callable

import pygame

from game.editor.screen.buttons import ToolButton
from game.editor.screen.panels import Panels
from game.editor.screen.shortcuts import shortcuts_for
from game.editor.screen.state import EditorState
from game.geometry.vector import Vector, clamp
from game.input.devices import Command, InputEvent
from game.scenes.menu import Menu
from game.ui.scene import Transition
from game.ui.widgets import Action

SCROLL_STEP = 1.15  # the zoom for each notch of the wheel
MAX_NOTCHES = 5  # in one event, so that a flick of a trackpad does not lose the track
PAN_PIXELS = 60  # for each press of an arrow
MOUSE_BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT)  # not the wheel
ARROWS = {
    pygame.K_UP: Vector(0, 1),
    pygame.K_DOWN: Vector(0, -1),
    pygame.K_LEFT: Vector(-1, 0),
    pygame.K_RIGHT: Vector(1, 0),
}


class InputRouter:
    """Works the map itself, and gives the rest to `handle_as_menu`, which works the buttons."""

    def __init__(
        self,
        menu: Menu,
        state: EditorState,
        handle_as_menu: Callable[[InputEvent], Transition | None],
        close_sketch: Action,
    ) -> None:
        self.menu = menu
        self.state = state
        self.handle_as_menu = handle_as_menu
        self.close_sketch = close_sketch
        self.is_tabbing = False  # the keys or a pad are moving the focus among the buttons

    def route(self, input_event: InputEvent, panels: Panels) -> Transition | None:
        event = input_event.event
        state = self.state
        if event.type == pygame.WINDOWFOCUSLOST:
            state.cancel_drag()
        elif event.type == pygame.MOUSEWHEEL:
            factor = SCROLL_STEP ** clamp(event.precise_y, -MAX_NOTCHES, MAX_NOTCHES)
            state.view = state.view.zoomed(factor, self.menu.game.devices.pointer)
        elif event.type == pygame.MOUSEMOTION and state.is_pressed:
            state.drag(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and event.button in MOUSE_BUTTONS:
            closes_sketch = state.release()
            return self.close_sketch() if closes_sketch else None
        elif event.type == pygame.MOUSEBUTTONDOWN and panels.is_on_map(event.pos):
            if event.button in MOUSE_BUTTONS:
                self.is_tabbing = False
                state.press(event.pos, only_pans=event.button != pygame.BUTTON_LEFT)
        elif event.type == pygame.KEYDOWN and input_event.command is not Command.BACK:
            state.cancel_drag()
            return self._route_key(input_event)
        else:
            if input_event.pressed or event.type == pygame.MOUSEMOTION:
                state.cancel_drag()
                self.is_tabbing = input_event.pad is not None
            return self.handle_as_menu(input_event)
        return None

    def _route_key(self, input_event: InputEvent) -> Transition | None:
        event = input_event.event
        is_confirm = input_event.command is Command.CONFIRM
        if event.key == pygame.K_TAB:
            self._tab(-1 if event.mod & pygame.KMOD_SHIFT else 1)
        elif self.is_tabbing and (event.key in ARROWS or is_confirm):
            return self.handle_as_menu(input_event)
        elif is_confirm and self.state.stroke:
            return self.close_sketch()
        elif event.key in ARROWS and self.state.selection:
            self.state.nudge(ARROWS[event.key])
        elif event.key in ARROWS:
            self.state.view = self.state.view.panned(ARROWS[event.key] * PAN_PIXELS)
        return self._press_shortcut(input_event)

    def _tab(self, way: int) -> None:
        if self.is_tabbing:  # the first press only shows where the focus is
            self.menu.focus = (self.menu.focus + way) % len(self.menu.items)
        self.is_tabbing = True

    def _press_shortcut(self, input_event: InputEvent) -> Transition | None:
        """A shortcut presses its button, so the two can never disagree."""
        buttons = [item for item in self.menu.items if isinstance(item, ToolButton)]
        actions = {button.entry.shortcut: button.action for button in buttons}
        for shortcut in shortcuts_for(input_event.event):
            if shortcut in actions:
                is_due = input_event.pressed or shortcut.value.repeats
                return actions[shortcut]() if is_due else None
        return None
