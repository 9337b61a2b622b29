"""The editor's scene: its commands, its step and its picture. `input_router` reads its input."""

import sys
from functools import partial
from pathlib import Path
from random import randrange

import pygame

from game.editor.model.draft import Draft, abandoned_drafts
from game.editor.model.generator import generate_level
from game.editor.model.proposals import propose_track
from game.editor.screen.buttons import Entry
from game.editor.screen.dialogs import Details, ShortcutList, do_nothing
from game.editor.screen.drive import EditorDrive
from game.editor.screen.file_commands import FileCommands
from game.editor.screen.input_router import InputRouter
from game.editor.screen.map_view import MapView
from game.editor.screen.panels import Panels
from game.editor.screen.shortcuts import Shortcut
from game.editor.screen.state import EditorState, Tool
from game.editor.screen.viewport import framing
from game.editor.screen.watcher import Watcher
from game.input.devices import InputEvent
from game.level.kinds import GATE, ROAD, WAYPOINT
from game.scenes.game import Game
from game.scenes.menu import Menu
from game.scenes.menus.launching import SEEDS
from game.translation import _
from game.ui.canvas import Canvas, to_design
from game.ui.scene import Transition, pop, push

ZOOM_STEP = 1.4  # for each press of a zoom button
FIT_BORDER_PARTS = 12  # a fitted track leaves one such part of the map's height for the buttons


class Editor(Menu):
    """The track editor. It joins the state, the panels, the map and the background check."""

    shows_background_race = False

    def __init__(self, game: Game, draft: Draft | None = None) -> None:
        super().__init__(game)
        self.state = EditorState(draft or Draft())
        self.watcher = Watcher(game)
        self.map = MapView()
        self.panels = Panels(game.size)
        self.file_commands = FileCommands(self, self.state, self.fit)
        self._router = InputRouter(self, self.state, super().handle, self._close_sketch)
        self._recovery = self.file_commands.offer_recovery(abandoned_drafts())
        self._wants_drive = False
        self._is_covered = False  # by a dialog or another scene
        self._lay_out()
        self.file_commands.start_editing(self.state.draft)

    @property
    def is_still(self) -> bool:
        is_checked = self._is_covered or self.watcher.current(self.state.document) is not None
        return is_checked and not (self.map.ground.is_busy or self._wants_drive)

    def enter(self) -> None:
        super().enter()
        self._is_covered = False
        self._lay_out()

    def leave(self) -> None:
        self._is_covered = True
        self._wants_drive = False

    def handle(self, input_event: InputEvent) -> Transition | None:
        event = input_event.event
        if event.type == pygame.QUIT:
            close_every_scene = partial(pop, sys.maxsize)
            transition: Transition | None = self.file_commands.after_offering_to_save(
                close_every_scene
            )
        elif event.type == pygame.DROPFILE:
            transition = self.file_commands.open(Path(event.file))
        else:
            transition = self._router.route(input_event, self.panels)
        if event.type != pygame.MOUSEMOTION:  # anything else may have changed the buttons
            self._lay_out()
        return transition

    def back(self) -> Transition | None:
        """Esc drops the sketch, the selection or the tool. With none of those, it leaves."""
        state = self.state
        usual = Tool.MOVE if state.document.objects else Tool.DRAW
        if state.stroke or state.selection or state.tool is not usual:
            state.choose_tool(Tool.DRAW if state.stroke else usual)
            return None
        return self.leave_editor()

    def step(self) -> Transition | None:
        if self._recovery:
            transition = self._recovery
            self._recovery = None
            return transition
        self.watcher.step(self.state.draft, self.state.is_pressed)
        return self._start_drive() if self._wants_drive else None

    def animate(self, seconds: float, blend: float) -> None:
        if self.panels.size != self.game.size:
            self._lay_out()

    def draw(self, surface: pygame.Surface) -> None:
        state = self.state
        pointer = self.game.devices.pointer
        is_pointed_at = self.focused.contains(to_design(pointer, surface.size))
        focused = self.focused if self._router.is_tabbing or is_pointed_at else None
        self.panels.draw_round_map(surface, state, self.watcher.current(state.document), focused)
        canvas = Canvas(surface)
        surface.set_clip(self.panels.map_box)
        self.map.draw(canvas, state, self.watcher, pointer)
        if not self._is_covered:
            self.map.draw_tool(canvas, state, pointer if self.panels.is_on_map(pointer) else None)
            self.panels.draw_over_map(canvas, state, focused)
        surface.set_clip(None)

    def leave_editor(self) -> Transition:
        return self.file_commands.after_offering_to_save(pop)

    def fit(self) -> None:
        """Fits the route to the window, so that stray scenery does not shrink it."""
        objects = self.state.document.objects.values()
        route = [each for each in objects if each.kind in (ROAD, GATE, WAYPOINT)]
        points = [each.position for each in (route if len(route) > 1 else objects)]
        box = self.panels.map_box
        self.state.view = framing(points, box.inflate(0, -box.height // FIT_BORDER_PARTS))

    def _lay_out(self) -> None:
        state = self.state
        if self.panels.size != self.game.size:  # keep the same place in the middle of the map
            middle = state.view.world(self.panels.map_box.center)
            self.panels = Panels(self.game.size)
            state.view = state.view.pinned(middle, self.panels.map_box.center)
        files = self.file_commands
        name = state.document.settings.name
        title = f"• {name}" if state.draft.is_unsaved else name
        details = _("Name, laps, look: {key}").format(key=Shortcut.DETAILS.caption)
        snap = _("Snap on") if state.snaps else _("Snap off")
        bar_left = [
            Entry(title, Shortcut.DETAILS, self._show_details, width=222, caption=details),
            Entry(_("New"), Shortcut.NEW, files.new, width=74),
            Entry(_("Open"), Shortcut.OPEN, files.choose, width=74),
            Entry(_("Random"), Shortcut.RANDOM, self._make_random_track, width=90),
            Entry(_("Undo"), Shortcut.UNDO, state.undo, width=74),
            Entry(_("Redo"), Shortcut.REDO, state.redo, width=74),
            Entry(snap, Shortcut.SNAP, state.toggle_snap, width=90),
            Entry(_("Shortcuts"), Shortcut.HELP, lambda: push(ShortcutList(self)), width=100),
        ]
        bar_right = [
            Entry(
                _("Test drive"), Shortcut.TEST_DRIVE, self._ask_to_drive, width=150, is_main=True
            ),
            Entry(_("Save"), Shortcut.SAVE, files.save, width=110),
            Entry(_("Back"), Shortcut.BACK, self.leave_editor, width=80),
        ]
        zoom = [
            Entry(_("Zoom out"), Shortcut.ZOOM_OUT, partial(self._zoom, 1 / ZOOM_STEP), width=88),
            Entry(_("Zoom in"), Shortcut.ZOOM_IN, partial(self._zoom, ZOOM_STEP), width=80),
            Entry(_("Fit"), Shortcut.FIT, self.fit, width=52),
        ]
        self.panels.lay_out(state, bar_left, bar_right, zoom)
        self.items = [*self.panels.fixed, *self.panels.floating]

    def _zoom(self, factor: float) -> None:
        self.state.view = self.state.view.zoomed(factor, self.panels.map_box.center)

    def _show_details(self) -> Transition:
        return push(Details(self, self.state.draft, _("Your track"), _("Done"), do_nothing))

    def _close_sketch(self) -> Transition | None:
        objects = propose_track(self.state.stroke)
        self.state.choose_tool(Tool.DRAW)
        if objects:
            return self.file_commands.propose(self.state.document.with_objects(objects))
        self.game.notify(_("That does not make a lap. Draw a loop with some room inside it."))
        return None

    def _make_random_track(self) -> Transition | None:
        level = generate_level(randrange(SEEDS))
        document = self.state.document.with_objects(level.objects)
        document = document.named(level.name).themed(level.theme)
        document = document.surfaced(level.surface).with_barriers(level.barriers)
        return self.file_commands.propose(document, is_random=True)

    def _ask_to_drive(self) -> None:
        """The drive starts as soon as the latest edit has been checked."""
        self._wants_drive = True

    def _start_drive(self) -> Transition | None:
        state = self.state
        findings = self.watcher.current(state.document)
        if findings is None:
            return None
        self._wants_drive = False
        if findings.course is None:
            problem = findings.problems[0]
            self.game.notify(_("It cannot be raced yet: {cause}.").format(cause=problem.cause))
            if problem.position:
                state.view = state.view.pinned(problem.position, self.panels.map_box.center)
            return None
        state.choose_tool(Tool.MOVE)  # a late key meant for the car must find nothing to change
        self.map = MapView()  # frees the old one's pictures during the drive
        return push(EditorDrive.on(findings.course, self, state.draft))
