"""One go at a race, from the grid to the results: the contest, its screen and its recording."""

from collections.abc import Callable
from dataclasses import dataclass, field

import pygame

from game.controls import Controls
from game.entities.hover_car import Entrant, HoverCar
from game.events import Event, EventType
from game.input.devices import InputEvent
from game.input.pads import Pad
from game.race.contest import Contest
from game.race.race import RaceState
from game.race.setup import RaceSetup
from game.replay.playback import pose_car
from game.replay.recording import Recording, Run
from game.scenes.game import Game
from game.scenes.race.race_view import RaceView
from game.ui.scene import Scene, Transition
from game.view.camera import View

GHOST_COLOURS = ("#f2f4ff", "#28c8f0")


@dataclass
class SessionConfig:
    """Everything needed to start the same race again."""

    setup: RaceSetup
    afterward: Callable[
        ["RaceSession"], Transition
    ]  # what follows the finish: usually a results scene
    ghosts: list[Run] = field(default_factory=list)  # live gaps are measured against the first
    autopilot: bool = False
    views: list[View] = field(default_factory=list)  # for each player; kept through a restart
    # Called the moment that a player finishes, and again when the last car has.
    keep_result: Callable[["RaceSession"], None] = lambda session: None


class RaceSession:
    def __init__(self, game: Game, plan: SessionConfig, restart: Callable[[], Scene]) -> None:
        self.game, self.plan, self.restart = game, plan, restart
        self.contest = Contest(plan.setup)
        self.race = self.contest.race
        self.recording = Recording.of(self.race)
        self.players = [car for car in self.race.cars if car.entrant.is_player]
        self.player_inputs = game.player_inputs(len(self.players))
        views = plan.views or [View(name) for name in game.settings.views[: len(self.players)]]
        self.screen = RaceView(game, self.race, self.players, self.player_inputs, views)
        start, self._ghost_runs = self.players[0], plan.ghosts
        self.screen.world.ghosts = [
            HoverCar(-1, Entrant("Ghost", colour, run.entrant.hull), start.position, start.heading)
            for run, colour in zip(plan.ghosts, GHOST_COLOURS, strict=False)
        ]
        for announcer in self.screen.announcers:
            announcer.teaches_tether = not game.settings.knows_tether and not plan.autopilot
            announcer.ghost_times = plan.ghosts[0].gate_times if plan.ghosts else []

    @property
    def players_are_done(self) -> bool:
        return not any(car in self.race.still_racing for car in self.players)

    @property
    def lacks_a_pad(self) -> bool:
        """Whether a player has nothing to drive with."""
        return any(
            player_input.keys is None and player_input.pads[0].instance is None
            for player_input in self.player_inputs
        )

    def pad_unplugged_by(self, input_event: InputEvent) -> Pad | None:
        """Only a pad that belongs to one of the players counts."""
        is_ours = any(input_event.pad in player_input.pads for player_input in self.player_inputs)
        return (
            input_event.pad
            if is_ours and input_event.event.type == pygame.CONTROLLERDEVICEREMOVED
            else None
        )

    def is_restart(self, input_event: InputEvent) -> bool:
        return any(
            player_input.action_of(input_event) == "restart" for player_input in self.player_inputs
        )

    def step(self) -> None:
        events = self._step_race(self._controls())
        self.screen.react(events)
        self.screen.rumble(events)
        for announcer in self.screen.announcers:
            announcer.retires_in = self.contest.retires_in(announcer.car)
        for ghost, run in zip(self.screen.world.ghosts, self._ghost_runs, strict=False):
            pose_car(ghost, run, self.race.steps, self.race.course)
        for event in events:
            if event.kind is EventType.CLEAN_RELEASE and not self.plan.autopilot:
                self._has_learned(event.car)

    def remember_views(self) -> None:
        """For a restart, and for the next race."""
        self.plan.views = [camera.view for camera in self.screen.cameras]
        self.game.settings.views[: len(self.players)] = [view.value for view in self.plan.views]

    def step_unseen(self) -> None:
        """The rest of the race, after the players are done."""
        self._step_race({})

    def _step_race(self, controls: dict[int, Controls]) -> list[Event]:
        was_over = self.race.state is RaceState.FINISHED
        events = self.contest.step(controls)
        self.recording.add(self.race, events)
        finishers = [self.race.cars[each.car] for each in events if each.kind is EventType.FINISH]
        has_ended = self.race.state is RaceState.FINISHED and not was_over
        if (has_ended or set(finishers) & set(self.players)) and not self.plan.autopilot:
            self.plan.keep_result(self)
        return events

    def _controls(self) -> dict[int, Controls]:
        if self.plan.autopilot:
            return {}
        auto_thrust, pointer = self.game.settings.auto_thrust, self.game.devices.pointer
        viewports = self.screen.viewports(self.game.size)
        controls = {}
        for player_input, camera, viewport in zip(
            self.player_inputs, self.screen.cameras, viewports, strict=False
        ):
            car = camera.car
            aim = camera.aim((pointer[0] - viewport.left, pointer[1] - viewport.top))
            screen_up = 0.0 if camera.view is View.OVERHEAD else car.heading
            controls[car.index] = player_input.controls(auto_thrust, aim, screen_up)
        return controls

    def _has_learned(self, car: int) -> None:
        for announcer in self.screen.announcers:
            if announcer.car.index == car and announcer.car.progress.finish_time is None:
                announcer.teaches_tether, self.game.settings.knows_tether = False, True
