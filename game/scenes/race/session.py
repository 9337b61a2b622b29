"""One go at a race, from the grid to the results: the contest, its view and its recording."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import pygame

from game.controls import IDLE, Controls
from game.drivers.assists import FULL_SPEED, assisted
from game.entities.hover_car import Entrant, HoverCar
from game.events import WELL_TIMED, Event, EventType
from game.input.devices import InputEvent
from game.input.pads import Pad
from game.modes.matching import with_field
from game.race.contest import Contest
from game.race.setup import RaceSetup
from game.race.snapshot import Snapshot
from game.replay.playback import pose_car
from game.replay.recording import Recording, Run
from game.scenes.game import Game
from game.scenes.race.race_view import RaceView
from game.storage.settings import Settings
from game.view.camera import View
from game.view.hud.modes.choice import announcer_for
from game.view.renderer import Renderer

GHOST_COLOURS = ("#f2f4ff", "#28c8f0")
NO_INDEX = -1  # a ghost is not one of the race's cars
RELEASES_TO_LEARN = 3  # well-timed ones, since a single one may be luck


@dataclass(frozen=True)
class SessionConfig:
    """Everything needed to start a race in the window."""

    setup: RaceSetup
    autopilot: bool = False  # rivals' drivers take the players' cars
    views: tuple[View, ...] = ()  # one for each player; without them, the ones last chosen
    renderer: Renderer | None = None  # the last go's, which has this course's pictures ready
    new_contest: Callable[[RaceSetup], Contest] = Contest  # called for each go


def _personalised(setup: RaceSetup, settings: Settings) -> RaceSetup:
    """With rivals of the player's pace, if Matched, and with the player's name and colour."""
    setup = with_field(setup, settings.recent_form)
    entrants = settings.dressed(setup.entrants)
    repainted: dict[Entrant | None, Entrant] = dict(zip(setup.entrants, entrants, strict=True))
    return replace(setup, entrants=entrants, nemesis=repainted.get(setup.nemesis))


class RaceSession:
    """Feeds the players' controls to a contest, and passes what happens to the view."""

    def __init__(self, game: Game, config: SessionConfig, ghosts: Sequence[Run] = ()) -> None:
        """Live gaps are measured to the first ghost, unless `measure_gaps_to` names another."""
        self.game = game
        self.config = config
        self.is_autopilot = config.autopilot
        # Once time has been slowed, stopped or turned back, the race earns and changes nothing.
        self.is_practice = False
        self.contest = config.new_contest(_personalised(config.setup, game.settings))
        self.race = self.contest.race
        self.recording = Recording.of(self.race)
        self.players = self.own_cars()
        self.player_inputs = game.player_inputs(len(self.players))
        self.help_used: set[str] = set()  # by any player, at any time in this race
        self._pressed = [IDLE] * len(self.players)  # in the previous step, before any assist
        views = config.views or [View(name) for name in game.settings.views[: len(self.players)]]
        self.view = RaceView(
            game, self.race, self.players, self.player_inputs, views, config.renderer
        )
        self.ghosts = ghosts
        self._ghost_times = ghosts[0].gate_times if ghosts else []
        start = self.players[0]
        for run, colour in zip(ghosts, GHOST_COLOURS, strict=False):
            paint = colour if run.entrant.is_player else run.entrant.colour  # a medal has its own
            entrant = Entrant("Ghost", paint, run.entrant.hull)
            self.view.world.ghosts.append(
                HoverCar(NO_INDEX, entrant, start.position, start.heading)
            )
        self._brief_announcers()

    def own_cars(self) -> list[HoverCar]:
        """Those that are driven at this computer."""
        return [car for car in self.race.cars if car.entrant.is_player]

    def measure_gaps_to(self, ghost: Run) -> None:
        self._ghost_times = ghost.gate_times
        self._brief_announcers()

    def _brief_announcers(self) -> None:
        settings = self.game.settings
        for announcer in self.view.announcers:
            announcer.adviser.teaches_tether = not settings.knows_tether and not self.is_autopilot
            announcer.adviser.teaches_tow = not settings.knows_tow and not self.is_autopilot
            announcer.ghost_times = self._ghost_times
        self.follow_assists()

    def follow_assists(self) -> None:
        """They can be changed from the pause menu, in the middle of a race."""
        self.assists = self.game.settings.assists[: len(self.players)]
        self.speed = min(each.speed for each in self.assists) / FULL_SPEED
        for index, assists in enumerate(self.assists):
            if self.players[index].is_racing:
                self.help_used |= assists.advantages
            self.view.announcers[index].adviser.tether_style = assists.tether
            is_held = assists.tether == "hold"
            self.player_inputs[index] = replace(self.player_inputs[index], holds_tether=is_held)

    @property
    def players_are_done(self) -> bool:
        return not any(car.is_racing for car in self.players)

    @property
    def counts(self) -> bool:
        """Whether this go may set a record, or add to anything else that is kept."""
        return not (self.is_autopilot or self.is_practice)

    @property
    def lacks_a_pad(self) -> bool:
        """Whether a player has nothing to drive with."""
        without_keys = [each for each in self.player_inputs if each.keys is None]
        return any(each.pads[0].instance is None for each in without_keys)

    def pad_unplugged_by(self, input_event: InputEvent) -> Pad | None:
        """Only a pad that belongs to one of the players counts."""
        if input_event.event.type != pygame.CONTROLLERDEVICEREMOVED:
            return None
        is_ours = any(input_event.pad in each.pads for each in self.player_inputs)
        return input_event.pad if is_ours else None

    def is_pressed(self, action: str, input_event: InputEvent) -> bool:
        """Whether any player has just pressed their input for this action."""
        return any(each.action_of(input_event) == action for each in self.player_inputs)

    def step(self) -> list[Event]:
        events = self.contest.step(self._controls())
        self.recording.add(self.race, events)
        self.show(events)
        for announcer in self.view.announcers:
            announcer.adviser.retires_in = self.contest.retires_in(announcer.car)
        self._pose_ghosts()
        return events

    def show(self, events: list[Event]) -> None:
        self.view.react(events)
        self.view.rumble(events)
        if self.counts:
            for event in events:
                self._stop_teaching(event)

    def restore(self, snapshot: Snapshot) -> None:
        """Turns the race back. The recording, effects and messages forget what was undone."""
        self.race.restore(snapshot)
        self.recording.cut_back_to(self.race)
        self.view.world.clear_effects()
        self.view.announcers[:] = [
            announcer_for(self.race, each.car, each.label, self.view.best_score)
            for each in self.view.announcers
        ]
        self._brief_announcers()
        self._pose_ghosts()

    def _pose_ghosts(self) -> None:
        for ghost, run in zip(self.view.world.ghosts, self.ghosts, strict=False):
            pose_car(ghost, run, self.race.steps, self.race.course)

    def step_unseen(self) -> None:
        """The rest of the race, after the players are done."""
        self.recording.add(self.race, self.contest.step())

    def _controls(self) -> dict[int, Controls]:
        """By the index of each player's car."""
        if self.is_autopilot:
            return {}
        pointer_x, pointer_y = self.game.devices.pointer
        viewports = self.view.viewports(self.game.size)
        controls = {}
        per_player = zip(self.player_inputs, self.view.cameras, viewports, strict=False)
        for index, (player_input, camera, viewport) in enumerate(per_player):
            car = camera.car
            aim = camera.aim((pointer_x - viewport.left, pointer_y - viewport.top))
            screen_up = 0.0 if camera.view is View.OVERHEAD else car.heading
            auto_thrust = self.game.settings.auto_thrust
            pressed = player_input.controls(auto_thrust, aim, screen_up)
            controls[car.index] = assisted(
                self.assists[index], pressed, self._pressed[index], car, self.race.course
            )
            self._pressed[index] = pressed
        return controls

    def _stop_teaching(self, event: Event) -> None:
        """A lesson ends for good once the player has done what it teaches."""
        for announcer in self.view.announcers:
            if announcer.car.index != event.car or not announcer.car.is_racing:
                continue
            if event.kind in WELL_TIMED and announcer.adviser.teaches_tether:
                self.game.settings.good_releases += 1
                if self.game.settings.good_releases >= RELEASES_TO_LEARN:
                    announcer.adviser.teaches_tether = False
                    self.game.settings.knows_tether = True
            elif event.kind is EventType.TOW_RELEASE:
                announcer.adviser.teaches_tow = False
                self.game.settings.knows_tow = True
