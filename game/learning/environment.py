"""The Gymnasium environment. An episode is a race, from "Go!" to the agent's finish."""

from collections.abc import Sequence
from itertools import product
from math import isfinite
from operator import index
from typing import TYPE_CHECKING, Any

import gymnasium
import numpy as np
from gymnasium import spaces

from game.classroom.senses import RAY_LENGTH, SENSES, Senses
from game.controls import Controls
from game.drivers.skill import SKILLS
from game.editor.model.generator import generate_level
from game.entities.hover_car import CarStatus, HoverCar
from game.geometry.vector import Vector, clamp
from game.learning import pixels
from game.level.course import Course, build_course
from game.level.level import MAX_LAPS
from game.level.library import DEFAULT_TRACK, load_course
from game.race.contest import Contest
from game.race.race import STEPS_PER_SECOND, Race, RaceState
from game.race.setup import RaceSetup, line_up, players
from game.tuning import DEFAULT_HULL, HULLS, RACE

if TYPE_CHECKING:
    from game.learning.viewer import Viewer

RANDOM_TRACK = "random"
MAX_SEED = 2**31
SLOWEST_PACE = 10.0  # u/s: the usual time limit is how long the race takes at this speed
LAP_REWARD = 100.0
OUT_OF_RANGE = (0.0, -1.0)  # as if far behind
# A state is the car's senses, and then where the nearest rival and moving obstacle are.
NOTHING_NEAR = np.array([0.0] * SENSES + [*OUT_OF_RANGE, *OUT_OF_RANGE], np.float32)
DISCRETE_ACTIONS = tuple(
    Controls(thrust, steer, boost, tether)
    for tether, boost, thrust, steer in product(
        (False, True), (False, True), (0.0, 1.0, -1.0), (0.0, -1.0, 1.0)
    )
)


class DuneSlingEnv(gymnasium.Env[Any, Any]):
    """docs/learning.md describes the arguments, the spaces and the reward."""

    metadata = {  # noqa: RUF012 (Gymnasium declares it so)
        "render_modes": ["human", "rgb_array"],
        "render_fps": STEPS_PER_SECOND,
    }

    def __init__(
        self,
        track: str | Course = DEFAULT_TRACK,
        observation: str = "state",
        continuous: bool = True,
        rivals: int = 0,
        difficulty: str = "normal",
        laps: int = 1,
        hull: str = DEFAULT_HULL.name,
        frame_skip: int = 1,
        max_seconds: float | None = None,
        render_mode: str | None = None,
    ) -> None:
        _require("observation", observation, ("state", "pixels"))
        _require("rivals", rivals, range(RACE.max_cars))
        _require("difficulty", difficulty, list(SKILLS))
        _require("laps", laps, range(1, MAX_LAPS + 1))
        _require("hull", hull, list(HULLS))
        _require("frame_skip", frame_skip, range(1, STEPS_PER_SECOND + 1))
        _require("render_mode", render_mode, (None, "human", "rgb_array"))
        self.render_mode = render_mode
        self.metadata = self.metadata | {"render_fps": STEPS_PER_SECOND / frame_skip}
        self._sees_pixels = observation == "pixels"
        self._is_continuous = continuous
        self._rivals = rivals
        self._difficulty = difficulty
        self._laps = laps
        self._hull = HULLS[hull]
        self._frame_skip = frame_skip
        self._max_seconds = max_seconds
        self._viewer: Viewer | None = None
        self._has_random_tracks = track == RANDOM_TRACK
        if not self._has_random_tracks:
            self._move_to(track if isinstance(track, Course) else load_course(str(track)))

        if self._sees_pixels:
            self.observation_space = spaces.Box(0, 255, (pixels.SIZE, pixels.SIZE, 3), np.uint8)
        else:
            self.observation_space = spaces.Box(-1, 1, NOTHING_NEAR.shape, np.float32)
        if continuous:
            self.action_space = spaces.Box(-1, 1, (4,), np.float32)
        else:
            self.action_space = spaces.Discrete(len(DISCRETE_ACTIONS))

    def _move_to(self, course: Course) -> None:
        self.course = course
        self._senses = Senses(course)
        self._painter = pixels.Painter(self._senses.map)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        super().reset(seed=seed)
        race_seed = int(self.np_random.integers(MAX_SEED))
        if self._has_random_tracks:
            self._move_to(build_course(generate_level(race_seed)))
        (agent,) = players([self._hull])
        entrants = line_up(self.course, [agent], 1 + self._rivals, race_seed)
        setup = RaceSetup(
            self.course, entrants, self._laps, self._difficulty, race_seed, weapons=False
        )
        # Alone, there is no need to plan the rivals' racing line.
        self._contest = Contest(setup) if self._rivals else None
        self.race = self._contest.race if self._contest else Race(setup)
        self.car = self.race.cars[entrants.index(agent)]
        self.race.start()
        while self.race.state is not RaceState.RACING:
            self.race.step([])
        self._distance = self.car.progress.earned(self.course)
        usual_limit = (self._laps * self.course.route.length - self._distance) / SLOWEST_PACE
        self._time_limit = usual_limit if self._max_seconds is None else self._max_seconds
        if self.render_mode == "human":
            self.render()
        return self._observe(), self._info()

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        controls = self._controls(action)
        car = self.car
        for _ in range(self._frame_skip):
            if self._contest is None:
                events = self.race.step([controls])
            else:
                events = self._contest.step({car.index: controls})
            if self._viewer is not None:
                self._viewer.follow(self.race, car, events)
            terminated = car.has_finished or car.is_wrecked
            truncated = self.race.time >= self._time_limit or car.status is CarStatus.RETIRED
            if terminated or truncated:
                break
        distance = car.progress.earned(self.course)
        reward = LAP_REWARD * (distance - self._distance) / self.course.route.length
        self._distance = distance
        if self.render_mode == "human":
            self.render()
        return self._observe(), reward, terminated, truncated and not terminated, self._info()

    def _controls(self, action: Any) -> Controls:
        if not self._is_continuous:
            _require("the action", index(action), range(len(DISCRETE_ACTIONS)))
            return DISCRETE_ACTIONS[index(action)]
        numbers = np.asarray(action, float).ravel().tolist()
        if len(numbers) != 4 or not isfinite(sum(numbers)):
            raise ValueError(f"an action is finite thrust, steer, boost and tether, not {action}")
        thrust, steer, boost, tether = numbers
        return Controls(thrust, steer, boost > 0, tether > 0)

    def _observe(self) -> Any:
        race, car = self.race, self.car
        if self._sees_pixels:
            return self._painter.picture(race, car)
        row = NOTHING_NEAR.copy()
        self._senses.read(car, row)
        if self._rivals or race.movers:
            rival = _nearest(car, [each.position for each in race.cars if each is not car])
            mover = _nearest(car, [each.placed_at(race.time).position for each in race.movers])
            row[SENSES:] = rival + mover
        return row

    def _info(self) -> dict[str, Any]:
        return {
            "time": self.race.time,
            "distance": self._distance,
            "finished": self.car.has_finished,
        }

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        if self._viewer is None:
            from game.learning.viewer import Viewer  # the only part that needs pygame

            self._viewer = Viewer()
        if self.render_mode == "rgb_array":
            return self._viewer.frame(self.race, self.car)
        self._viewer.show(self.race, self.car, self.metadata["render_fps"])
        return None

    def close(self) -> None:
        if self._viewer is not None:
            self._viewer.close()
            self._viewer = None


def _nearest(car: HoverCar, places: list[Vector]) -> tuple[float, float]:
    """How far to the right and ahead, in rays' lengths."""
    place = min(places, key=car.position.distance_to) if places else None
    if place is None or car.position.distance_to(place) > RAY_LENGTH:
        return OUT_OF_RANGE
    right, ahead = (place - car.position).rotated(-car.heading) / RAY_LENGTH
    return clamp(right, -1.0, 1.0), clamp(ahead, -1.0, 1.0)


def _require(name: str, value: object, allowed: Sequence[object]) -> None:
    if value not in allowed:
        is_range = isinstance(allowed, range)
        choices = f"from {allowed[0]} to {allowed[-1]}" if is_range else f"one of {allowed}"
        raise ValueError(f"{name} must be {choices}, not {value!r}")
