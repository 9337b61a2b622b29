"""The editor's screen: it routes the keys and the pointer, and puts the picture together."""

import sys
from functools import partial
from pathlib import Path
from random import randrange

import pygame

from game.editor.model.draft import Draft, abandoned_drafts
from game.editor.model.generator import generate_level
from game.editor.model.proposals import propose_track
from game.editor.screen.dialogs import CONTROL, Details, Shortcuts
from game.editor.screen.drive import EditorDrive
from game.editor.screen.file_commands import FileCommands
from game.editor.screen.map_view import MapView
from game.editor.screen.panels import Entry, Panels
from game.editor.screen.state import DRAW, MOVE, EditorState
from game.editor.screen.viewport import framing
from game.editor.screen.watcher import Watcher
from game.geometry.vector import Vector
from game.input.devices import Command, InputEvent
from game.input.layout import shortcut_codes
from game.level.kinds import GATE, ROAD, WAYPOINT
from game.scenes.game import Game
from game.scenes.menu import Menu
from game.scenes.menus.launching import SEEDS
from game.ui import style
from game.ui.canvas import Canvas, Point, to_design
from game.ui.scene import Transition, pop, push
from game.ui.widgets import Button
from game.view.surfaces import opaque_surface

ZOOM_STEP, SCROLL_STEP = 1.4, 1.15
PAN_PIXELS = 60  # for each press of an arrow
ARROWS = {
    pygame.K_UP: Vector(0, 1),
    pygame.K_DOWN: Vector(0, -1),
    pygame.K_LEFT: Vector(-1, 0),
    pygame.K_RIGHT: Vector(1, 0),
}
REPEATING = ("Q", "E", "D", "+", "-", "Ctrl+Z", "Ctrl+Y")  # shortcuts that may be held down
SYNONYMS = {
    "Backspace": "Del",
    "Delete": "Del",
    "=": "+",
    "[+]": "+",
    "[-]": "-",
    ",": "Comma",
    ".": "Full stop",
    "F1": "H",
}


def _shortcut(code: int, modifiers: int) -> str:
    """A key press, named as it is on the buttons."""
    name = pygame.key.name(code).capitalize()
    if not modifiers & CONTROL:
        return SYNONYMS.get(name, name)
    return "Ctrl+Y" if name == "Z" and modifiers & pygame.KMOD_SHIFT else f"Ctrl+{name}"


class Editor(Menu):
    """Every shortcut is a button's, so the two can never disagree."""

    shows_background_race = False

    def __init__(self, game: Game, draft: Draft | None = None) -> None:
        super().__init__(game)
        self.state = EditorState(draft or Draft())
        self.watcher, self.map = Watcher(game), MapView()
        self.file_commands = FileCommands(self, self.state, self.fit)
        self._recovery = self.file_commands.offer_recovery(abandoned_drafts())
        self._wants_drive = self._is_covered = False
        self._is_tabbing = False  # the keys or a pad are moving the focus among the buttons
        self._frame, self._frame_shows = opaque_surface((0, 0)), object()
        self._lay_out()
        self.file_commands.take_up(self.state.draft)

    @property
    def is_still(self) -> bool:
        is_checked = self._is_covered or self.watcher.current(self.state.document) is not None
        return is_checked and not (self.map.ground.is_busy or self._wants_drive)

    def _lay_out(self) -> None:
        state, file_commands, draft = self.state, self.file_commands, self.state.draft
        if self._frame.size != self.game.size:
            self._frame = opaque_surface(self.game.size)
        canvas = Canvas(self._frame)
        self.panels = Panels(canvas)
        self.map_box = canvas.rectangle(self.panels.map_area)
        name = "• " * draft.is_unsaved + draft.document.settings.name
        at_left: list[Entry] = [
            (name, "N", 222, self._details),
            ("New", "Ctrl+N", 74, file_commands.new),
            ("Open", "Ctrl+O", 74, file_commands.choose),
            ("Random", "R", 90, self._random),
            ("Undo", "Ctrl+Z", 74, state.undo),
            ("Redo", "Ctrl+Y", 74, state.redo),
            (f"Snap {'on' if state.snaps else 'off'}", "G", 90, self._toggle_snap),
            ("Shortcuts", "H", 100, lambda: push(Shortcuts(self))),
        ]
        at_right: list[Entry] = [
            ("Test drive", "T", 150, self._ask_to_drive),
            ("Save", "Ctrl+S", 110, file_commands.save),
            ("Back", "Esc", 80, self.leave_editor),
        ]
        zoom: list[Entry] = [
            ("Zoom out", "-", 88, partial(self._zoom, 1 / ZOOM_STEP)),
            ("Zoom in", "+", 80, partial(self._zoom, ZOOM_STEP)),
            ("Fit", "F", 52, self.fit),
        ]
        bar = self.panels.bar(at_left, at_right)
        bar[0].caption, bar[len(at_left)].is_main = "Name, laps, theme: ", True
        self._floating = self.panels.corner(zoom) + self.panels.for_selection(state)
        self.items = [*bar, *self.panels.palette(state), *self._floating]

    def handle(self, input_event: InputEvent) -> Transition | None:
        transition = self._route(input_event)
        if input_event.event.type != pygame.MOUSEMOTION:
            self._lay_out()
        return transition

    def _route(self, input_event: InputEvent) -> Transition | None:
        event, state = input_event.event, self.state
        if event.type == pygame.QUIT:
            return self.file_commands.unless_work_is_lost(partial(pop, sys.maxsize))
        if event.type == pygame.DROPFILE:
            return self.file_commands.open(Path(event.file))
        if event.type == pygame.WINDOWFOCUSLOST:
            state.let_go()
        elif event.type == pygame.MOUSEWHEEL:
            self._zoom(SCROLL_STEP ** max(-5, min(5, event.precise_y)), self.game.devices.pointer)
        elif event.type == pygame.MOUSEMOTION and state.is_pressed:
            state.drag(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and event.button <= pygame.BUTTON_RIGHT:
            return self._close_sketch() if state.release() else None
        elif event.type == pygame.MOUSEBUTTONDOWN and self._is_on_map(event.pos):
            if event.button <= pygame.BUTTON_RIGHT:
                self._is_tabbing = False
                state.press(event.pos, only_pans=event.button != pygame.BUTTON_LEFT)
        elif event.type == pygame.KEYDOWN and input_event.command is not Command.BACK:
            state.let_go()
            return self._key(input_event)
        else:
            if input_event.pressed or event.type == pygame.MOUSEMOTION:
                state.let_go()
                self._is_tabbing = input_event.pad is not None
            return super().handle(input_event)
        return None

    def _key(self, input_event: InputEvent) -> Transition | None:
        event, state = input_event.event, self.state
        is_shifted = event.mod & pygame.KMOD_SHIFT
        if event.key == pygame.K_TAB:
            if self._is_tabbing:  # the first press only shows where the focus is
                self.focus = (self.focus + (-1 if is_shifted else 1)) % len(self.items)
            self._is_tabbing = True
        elif self._is_tabbing and (event.key in ARROWS or input_event.command is Command.CONFIRM):
            return super().handle(input_event)
        elif input_event.command is Command.CONFIRM and state.stroke:
            return self._close_sketch()
        elif event.key in ARROWS and state.selection:
            state.nudge(ARROWS[event.key])
        elif event.key in ARROWS:
            way, view = ARROWS[event.key] * PAN_PIXELS, state.view
            state.view = view.pinned(view.world((way.x, -way.z)), (0, 0))
        buttons = {item.detail: item for item in self.items if item.detail}
        for code in shortcut_codes(event):
            shortcut = _shortcut(code, event.mod)
            if shortcut in buttons:
                is_due = input_event.pressed or shortcut in REPEATING
                return buttons[shortcut].action() if is_due else None
        return None

    def back(self) -> Transition | None:
        """Esc puts down one thing at a time, and leaves when there is nothing left."""
        state = self.state
        usual = MOVE if state.document.objects else DRAW
        if state.stroke or state.selection or state.tool != usual:
            state.take(DRAW if state.stroke else usual)
            return None
        return self.leave_editor()

    def leave_editor(self) -> Transition:
        return self.file_commands.unless_work_is_lost(pop)

    def fit(self) -> None:
        """To the route, so that stray scenery does not shrink it."""
        objects = self.state.document.objects.values()
        route = [each for each in objects if each.kind in (ROAD, GATE, WAYPOINT)]
        points = [each.position for each in (route if len(route) > 1 else objects)]
        self.state.view = framing(points, self.map_box.inflate(0, -self.map_box.height // 12))

    def _zoom(self, factor: float, pixel: Point | None = None) -> None:
        self.state.view = self.state.view.zoomed(factor, pixel or self.map_box.center)

    def _toggle_snap(self) -> None:
        self.state.snaps = not self.state.snaps

    def _details(self) -> Transition:
        return push(Details(self, self.state.draft, "Your track", "Done", lambda: None))

    def _close_sketch(self) -> Transition | None:
        objects = propose_track(self.state.stroke)
        self.state.take(DRAW)
        if objects:
            return self.file_commands.propose(self.state.document.with_objects(objects))
        self.game.notify("That does not make a lap. Draw a loop with some room inside it.")
        return None

    def _random(self) -> Transition | None:
        level = generate_level(randrange(SEEDS))
        document = self.state.document.with_objects(level.objects)
        return self.file_commands.propose(
            document.named(level.name).themed(level.theme), is_random=True
        )

    def _ask_to_drive(self) -> None:
        """The drive starts as soon as the latest edit has been checked."""
        self._wants_drive = True

    def step(self) -> Transition | None:
        if self._recovery:
            transition, self._recovery = self._recovery, None
            return transition
        self.watcher.step(self.state.draft, self.state.is_pressed)
        findings = self.watcher.current(self.state.document)
        if not (self._wants_drive and findings):
            return None
        self._wants_drive = False
        if findings.course is None:
            problem = findings.problems[0]
            self.game.notify(f"It cannot be raced yet: {problem.cause}.")
            if problem.position:
                self.state.view = self.state.view.pinned(problem.position, self.map_box.center)
            return None
        self.state.take(MOVE)  # a late key meant for the car must find nothing to change
        return push(EditorDrive.on(findings.course, self, self.state.draft))

    def enter(self) -> None:
        super().enter()
        self._is_covered = False
        self._lay_out()

    def leave(self) -> None:
        self._is_covered, self._wants_drive = True, False

    def _is_on_map(self, pixel: Point) -> bool:
        point = to_design(pixel, self.game.size)
        is_covered = any(button.contains(point) for button in self._floating)
        return bool(self.map_box.collidepoint(pixel)) and not is_covered

    def draw(self, surface: pygame.Surface) -> None:
        state, pointer, canvas = self.state, self.game.devices.pointer, Canvas(surface)
        if self._frame.size != surface.size:
            middle = state.view.world(self.map_box.center)
            self._lay_out()
            state.view = state.view.pinned(middle, self.map_box.center)
        is_pointed_at = self.focused.contains(to_design(pointer, surface.size))
        focused = self.focused if self._is_tabbing or is_pointed_at else None
        self._draw_frame(focused)
        surface.blit(self._frame)
        surface.set_clip(self.map_box)
        self.map.draw(canvas, state, self.watcher, pointer)
        if not self._is_covered:
            self.map.draw_hand(canvas, state, pointer if self._is_on_map(pointer) else None)
            self.panels.draw_over_map(canvas, state)
            for button in self._floating:
                button.draw(canvas, button is focused)
        surface.set_clip(None)

    def _draw_frame(self, focused: Button | None) -> None:
        """It has dozens of buttons and seldom changes, so it is kept as a picture."""
        findings = self.watcher.current(self.state.document)
        if self._frame_shows != (self.items, focused, findings):
            self._frame_shows, canvas = (self.items, focused, findings), Canvas(self._frame)
            self._frame.fill(style.INK)
            for item in self.items[: -len(self._floating)]:
                item.draw(canvas, item is focused)
            self.panels.draw_words(canvas, self.state, findings)
