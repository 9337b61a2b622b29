"""What a race sounds like from the cars being followed: which sounds, how loud, and from where."""

from collections.abc import Sequence
from math import sqrt

from game.audio.effects import ENGINE_PITCHES, ONE_SHOTS
from game.audio.mixer import Loops, Mixer
from game.entities.hover_car import HoverCar
from game.events import Event, EventType
from game.geometry.vector import Vector, clamp
from game.race.race import Race
from game.tuning import DEFAULT_HULL, TORPEDO

EARSHOT = 70.0  # units: nothing further away is heard
PAN_DISTANCE = 30.0  # units to one side at which a sound is panned furthest
WIDEST_PAN = 0.8  # a sound wholly in one ear is unpleasant on headphones
RIVAL_VOLUME = 0.6  # of a listener's own sounds
SHARED = 0.75  # the volume of events on a split screen, where there are many more to hear
QUIETEST_HIT = 0.35  # the volume of the softest touch
IDLE_VOLUME = 0.55  # of an engine with no thrust
TOP_SPEED = DEFAULT_HULL.top_speed  # u/s
WINDY_PACE = 0.3  # the share of top speed above which the wind is heard
REVS_AT_TOP_SPEED = 0.56  # of the engine's range, which leaves room for thrust and boost
REVS_FROM_THRUST = 0.14
REVS_LAG_SECONDS = 0.15
DOPPLER = 0.004  # revs that a rival gains for each u/s at which it comes nearer
SCRAPE_SECONDS = 0.08  # a scrape lasts this long, to bridge frames in which the race took no step
RIVAL, LISTENERS = -1, -2  # owners of loops; each listener's engine is owned by its car's index

# Only the car concerned hears these.
PERSONAL = {
    EventType.STAGE,
    EventType.LAP,
    EventType.FINAL_LAP,
    EventType.FINISH,
    EventType.OVERHEAT,
}
ANNOUNCED = {EventType.COUNT, EventType.GO}
# The event's value at which the sound is at its loudest.
HARDEST = {
    EventType.BOUNCE: 25.0,
    EventType.BUMP: 18.0,
    EventType.LANDING: 14.0,
    EventType.SHOT_HIT: TORPEDO.damage,
    EventType.SCRAPE: 30.0,
}


class RaceSound:
    def __init__(self, mixer: Mixer, race: Race) -> None:
        self._mixer, self._race = mixer, race
        self.turns_with_car = False  # for the chase and cockpit views, where right is not east
        self._revs = [0.0] * len(race.cars)  # 0 is the lowest engine pitch and 1 the highest
        self._was_boosting = [False] * len(race.cars)
        self._scrape = (0.0, 0.0)  # volume and pan
        self._scrape_left = 0.0  # seconds

    def update(
        self, events: Sequence[Event], listeners: Sequence[HoverCar], elapsed_seconds: float
    ) -> None:
        self._scrape_left -= elapsed_seconds
        if events:
            self._play_events(events, listeners)
        loops: Loops = {}
        for car in listeners:
            self._add_own_loops(loops, car, 1 / sqrt(len(listeners)), elapsed_seconds)
        self._add_nearest_rival(loops, listeners)
        if self._scrape_left > 0:
            loops[LISTENERS, "scrape"] = self._scrape
        self._mixer.set_loops(loops)

    def stop(self) -> None:
        self._mixer.set_loops({})

    def _play_events(self, events: Sequence[Event], listeners: Sequence[HoverCar]) -> None:
        # Seven pellets landing together are one sound: the loudest.
        heard: dict[EventType, tuple[float, float]] = {}
        for event in events:
            if event.kind.value not in ONE_SHOTS and event.kind is not EventType.SCRAPE:
                continue  # an event need not have a sound
            volume, pan = self._as_heard(event, listeners)
            if volume > heard.get(event.kind, (0.0, 0.0))[0]:
                heard[event.kind] = volume, pan
        if EventType.FINAL_LAP in heard:
            heard.pop(EventType.LAP, None)
        if EventType.SCRAPE in heard:
            self._scrape, self._scrape_left = heard.pop(EventType.SCRAPE), SCRAPE_SECONDS
        for kind in sorted(heard, key=heard.__getitem__, reverse=True):  # the loudest get room
            volume, pan = heard[kind]
            self._mixer.play(kind.value, volume if len(listeners) == 1 else volume * SHARED, pan)

    def _add_own_loops(self, loops: Loops, car: HoverCar, share: float, seconds: float) -> None:
        if car.is_wrecked:
            return
        boost, pace = car.boost, min(1.0, car.speed / TOP_SPEED)
        catching_up = min(1.0, seconds / REVS_LAG_SECONDS)
        self._revs[car.index] += (_revs(car) - self._revs[car.index]) * catching_up
        volume = IDLE_VOLUME + (1 - IDLE_VOLUME) * abs(car.controls.thrust)
        loops[car.index, _engine(self._revs[car.index])] = volume * share, 0.0
        if pace > WINDY_PACE:
            loops[LISTENERS, "wind"] = pace * pace, 0.0
        if boost.is_on or car.pad_push:
            loops[LISTENERS, "flame"] = 1.0, 0.0
        if boost.is_on and not self._was_boosting[car.index]:
            self._mixer.play("boost")
        self._was_boosting[car.index] = boost.is_on
        if boost.is_on and boost.is_warning and car.is_racing:
            loops[LISTENERS, "warning"] = 1.0, 0.0
        if car.tether.is_taut:
            loops[LISTENERS, "strain"] = pace, 0.0

    def _add_nearest_rival(self, loops: Loops, listeners: Sequence[HoverCar]) -> None:
        nearest, least = None, EARSHOT
        for listener in listeners:
            for car in self._race.cars:
                distance = car.position.distance_to(listener.position)
                if distance < least and car not in listeners and not car.is_wrecked:
                    nearest, least = (car, listener), distance
        if nearest:
            rival, listener = nearest
            toward_listener = (listener.position - rival.position).unit()
            revs = _revs(rival) + DOPPLER * (rival.velocity - listener.velocity).dot(
                toward_listener
            )
            volume, pan = self._placed(rival.position, listener)
            loops[RIVAL, _engine(revs)] = volume * RIVAL_VOLUME, pan

    def _as_heard(self, event: Event, listeners: Sequence[HoverCar]) -> tuple[float, float]:
        """The volume and pan of an event."""
        if event.kind in ANNOUNCED:
            return 1.0, 0.0
        is_own = any(car.index == event.car for car in listeners)
        if event.kind in PERSONAL:
            return float(is_own), 0.0
        volume, pan = max(self._placed(event.position, car) for car in listeners)
        if is_own:
            volume = 1.0  # even a hook that catches far away: the driver needs to know
        elif event.kind is not EventType.EXPLOSION:
            volume *= RIVAL_VOLUME
        if event.kind in HARDEST:
            volume *= clamp(event.value / HARDEST[event.kind], QUIETEST_HIT, 1.0)
        return volume, pan

    def _placed(self, position: Vector, listener: HoverCar) -> tuple[float, float]:
        """The volume and pan of a sound at a position."""
        offset = position - listener.position
        nearness = max(0.0, 1 - offset.length() / EARSHOT)
        rightward = listener.nose.cross(offset) if self.turns_with_car else offset.x
        return nearness * nearness, WIDEST_PAN * clamp(rightward / PAN_DISTANCE, -1.0, 1.0)


def _revs(car: HoverCar) -> float:
    thrust = abs(car.controls.thrust) + car.boost.is_on
    return REVS_AT_TOP_SPEED * car.speed / TOP_SPEED + REVS_FROM_THRUST * thrust


def _engine(revs: float) -> str:
    """The loop nearest in pitch. The mixer cross-fades whenever that changes."""
    return f"engine {ENGINE_PITCHES[round(clamp(revs, 0.0, 1.0) * (len(ENGINE_PITCHES) - 1))]}"
