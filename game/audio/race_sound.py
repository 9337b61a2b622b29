"""What a race sounds like from the cars being followed: which sounds, how loud, and from where."""

from collections.abc import Sequence
from math import sqrt

from game.audio.effects import ENGINE_PITCHES, ONE_SHOTS, engine_name
from game.audio.mixer import SILENT, Level, Loops, Mixer
from game.entities.hover_car import HoverCar
from game.events import Event, EventType
from game.geometry.vector import Vector, clamp
from game.race.race import Race
from game.tuning import DEFAULT_HULL, TORPEDO

EARSHOT = 70.0  # units: nothing further away is heard
PAN_DISTANCE = 30.0  # units to one side at which a sound is panned furthest
MAX_PAN = 0.8  # a sound wholly in one ear is unpleasant on headphones
RIVAL_VOLUME = 0.6  # of a listener's own sounds
SPLIT_SCREEN_VOLUME = 0.75  # of events, since there are many more to hear
MIN_HIT_VOLUME = 0.35  # the volume of the softest touch
IDLE_VOLUME = 0.55  # of an engine with no thrust
TOP_SPEED = DEFAULT_HULL.top_speed  # u/s
MIN_WIND_PACE = 0.3  # the share of top speed above which the wind is heard
REVS_AT_TOP_SPEED = 0.56  # of the engine's range, which leaves room for thrust and boost
REVS_FROM_THRUST = 0.14
REVS_LAG_SECONDS = 0.15
DOPPLER = 0.004  # revs that a rival gains for each u/s at which it comes nearer
SCRAPE_SECONDS = 0.08  # a scrape lasts this long, to bridge frames in which the race took no step

# The owners of loops. Each listener's engine is owned by its car's index, which is never negative.
RIVAL = -1
LISTENERS = -2

# Only the car concerned hears these.
PERSONAL = {
    EventType.STAGE,
    EventType.LAP,
    EventType.FINAL_LAP,
    EventType.FINISH,
    EventType.OVERHEAT,
}
# Everyone hears these in full, wherever they are.
ANNOUNCED = {EventType.COUNT, EventType.GO}
# The event's value at which the sound is at its loudest.
FULL_VOLUME_AT = {
    EventType.BOUNCE: 25.0,
    EventType.BUMP: 18.0,
    EventType.LANDING: 14.0,
    EventType.SHOT_HIT: TORPEDO.damage,
    EventType.SCRAPE: 30.0,
}


class RaceSound:
    """Plays one race on the mixer. A *listener* is a car that a camera follows."""

    def __init__(self, mixer: Mixer, race: Race) -> None:
        self._mixer, self._race = mixer, race
        self.turns_with_car = False  # for the chase and cockpit views, where right is not east
        self._revs = [0.0] * len(race.cars)  # 0 is the lowest engine pitch and 1 the highest
        self._was_boosting = [False] * len(race.cars)
        self._scrape = SILENT
        self._scrape_seconds_left = 0.0

    def update(
        self, events: Sequence[Event], listeners: Sequence[HoverCar], elapsed_seconds: float
    ) -> None:
        self._scrape_seconds_left -= elapsed_seconds
        self._play_events(events, listeners)
        loops: Loops = {}
        for car in listeners:
            # Unrelated sounds add up by power, which is volume squared. With this share each,
            # the engines of a split screen are together as loud as one.
            share = 1 / sqrt(len(listeners))
            self._add_own_loops(loops, car, share, elapsed_seconds)
        self._add_nearest_rival(loops, listeners)
        if self._scrape_seconds_left > 0:
            loops[LISTENERS, "scrape"] = self._scrape
        self._mixer.set_loops(loops)

    def stop(self) -> None:
        self._mixer.set_loops({})

    def _play_events(self, events: Sequence[Event], listeners: Sequence[HoverCar]) -> None:
        heard = self._loudest_of_each_kind(events, listeners)
        if EventType.FINAL_LAP in heard:
            heard.pop(EventType.LAP, None)  # the two jingles would clash
        if EventType.SCRAPE in heard:
            self._scrape = heard.pop(EventType.SCRAPE)
            self._scrape_seconds_left = SCRAPE_SECONDS
        share = 1.0 if len(listeners) == 1 else SPLIT_SCREEN_VOLUME
        # The loudest go first, because the mixer turns down later sounds when it is crowded.
        for kind in sorted(heard, key=lambda kind: heard[kind], reverse=True):
            self._mixer.play(kind.value, heard[kind].volume * share, heard[kind].pan)

    def _loudest_of_each_kind(
        self, events: Sequence[Event], listeners: Sequence[HoverCar]
    ) -> dict[EventType, Level]:
        """Seven pellets that land together make one sound. An event need not have a sound."""
        loudest: dict[EventType, Level] = {}
        for event in events:
            has_sound = event.kind.value in ONE_SHOTS or event.kind is EventType.SCRAPE
            if has_sound:
                level = self._level_of(event, listeners)
                if level.volume > loudest.get(event.kind, SILENT).volume:
                    loudest[event.kind] = level
        return loudest

    def _add_own_loops(self, loops: Loops, car: HoverCar, share: float, seconds: float) -> None:
        if car.is_wrecked:
            return
        boost = car.boost
        pace = min(1.0, car.speed / TOP_SPEED)
        catching_up = min(1.0, seconds / REVS_LAG_SECONDS)
        self._revs[car.index] += (_revs(car) - self._revs[car.index]) * catching_up
        volume = IDLE_VOLUME + (1 - IDLE_VOLUME) * abs(car.controls.thrust)
        loops[car.index, _engine_loop(self._revs[car.index])] = Level(volume * share)
        if pace > MIN_WIND_PACE:
            loops[LISTENERS, "wind"] = Level(pace * pace)
        if boost.is_on or car.pad_push:
            loops[LISTENERS, "flame"] = Level(1.0)
        if boost.is_on and not self._was_boosting[car.index]:
            self._mixer.play("boost")
        self._was_boosting[car.index] = boost.is_on
        if boost.is_on and boost.is_warning and car.is_racing:
            loops[LISTENERS, "warning"] = Level(1.0)
        if car.tether.is_taut:
            loops[LISTENERS, "strain"] = Level(pace)

    def _add_nearest_rival(self, loops: Loops, listeners: Sequence[HoverCar]) -> None:
        """Only one rival's engine is heard, since several would blur into a drone."""
        nearest = None
        min_distance = EARSHOT
        for listener in listeners:
            for car in self._race.cars:
                distance = car.position.distance_to(listener.position)
                if distance < min_distance and car not in listeners and not car.is_wrecked:
                    nearest = car, listener
                    min_distance = distance
        if nearest:
            rival, listener = nearest
            # The Doppler effect: an engine sounds higher as it comes, and lower as it goes.
            toward_listener = (listener.position - rival.position).unit()
            closing_speed = (rival.velocity - listener.velocity).dot(toward_listener)
            revs = _revs(rival) + DOPPLER * closing_speed
            volume, pan = self._level_at(rival.position, listener)
            loops[RIVAL, _engine_loop(revs)] = Level(volume * RIVAL_VOLUME, pan)

    def _level_of(self, event: Event, listeners: Sequence[HoverCar]) -> Level:
        """How an event sounds to whichever listener hears it best."""
        if event.kind in ANNOUNCED:
            return Level(1.0)
        is_own = any(car.index == event.car for car in listeners)
        if event.kind in PERSONAL:
            return Level(1.0) if is_own else SILENT
        volume, pan = max(self._level_at(event.position, car) for car in listeners)
        if is_own:
            volume = 1.0  # even a hook that catches far away: the driver needs to know
        elif event.kind is not EventType.EXPLOSION:
            volume *= RIVAL_VOLUME
        if event.kind in FULL_VOLUME_AT:
            volume *= clamp(event.value / FULL_VOLUME_AT[event.kind], MIN_HIT_VOLUME, 1.0)
        return Level(volume, pan)

    def _level_at(self, position: Vector, listener: HoverCar) -> Level:
        """Positional audio: a sound is fainter from further away, and louder on its own side."""
        offset = position - listener.position
        nearness = max(0.0, 1 - offset.length() / EARSHOT)
        rightward = listener.nose.cross(offset) if self.turns_with_car else offset.x
        pan = MAX_PAN * clamp(rightward / PAN_DISTANCE, -1.0, 1.0)
        return Level(nearness * nearness, pan)


def _revs(car: HoverCar) -> float:
    """How fast the engine turns: 0 is its lowest pitch, and 1 its highest."""
    thrust = abs(car.controls.thrust)
    if car.boost.is_on:
        thrust += 1
    return REVS_AT_TOP_SPEED * car.speed / TOP_SPEED + REVS_FROM_THRUST * thrust


def _engine_loop(revs: float) -> str:
    """The loop nearest in pitch. The mixer cross-fades whenever that changes."""
    index = round(clamp(revs, 0.0, 1.0) * (len(ENGINE_PITCHES) - 1))
    return engine_name(ENGINE_PITCHES[index])
