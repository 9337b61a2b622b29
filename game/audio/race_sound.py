"""What a race sounds like from the cars being followed: which sounds, how loud, and from where."""

from collections.abc import Sequence
from math import sqrt

from game.audio.arrangement import Layer
from game.audio.effects import ENGINE_PITCHES, ONE_SHOTS, engine_name
from game.audio.mixer import SILENT, Level, Loops, Mixer
from game.audio.rivalry import Rivalry
from game.audio.sling_effects import TENSION_PITCHES, chain_note, chime_name, tension_name
from game.entities.hover_car import HoverCar
from game.entities.sling.release_timing import swing_lateness
from game.events import Event, EventType
from game.geometry.vector import Vector, clamp
from game.race.race import Race
from game.tuning import DEFAULT_HULL, SLING, TORPEDO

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
SEAT_PAN = 0.6  # in split screen, a player's own signals come from their side of the screen
TENSION_SECONDS = 1.0  # the tension rises for this long before the best moment to let go
MIN_TENSION_VOLUME = 0.4
MIN_MUSICAL_CHAIN = 2  # slings in a row that bring in the chain's layer of music
PODIUM_PLACES = 3

# The owners of loops. Each listener's engine is owned by its car's index, which is never negative.
RIVAL = -1
LISTENERS = -2

PICK_UPS = {EventType.PICK_UP_TAKEN, EventType.CELL_TAKEN, EventType.SHIELD_TAKEN}
# Only the car concerned hears these.
PERSONAL = {
    EventType.STAGE,
    EventType.LAP,
    EventType.FINAL_LAP,
    EventType.FINISH,
    EventType.OVERHEAT,
    EventType.RETIRED,
    EventType.RELEASE_CUE,
    EventType.TOWED,
    EventType.MOVER_WARNING,
    *PICK_UPS,
}
SLINGS = {EventType.GOOD_RELEASE, EventType.PERFECT_RELEASE}
GRADES = {EventType.EARLY_RELEASE, EventType.LATE_RELEASE, *SLINGS}
# Everyone hears these in full, wherever they are.
ANNOUNCED = {EventType.COUNT, EventType.GO, EventType.OUT, EventType.DROPPED}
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
        self._mixer = mixer
        self._race = race
        self.turns_with_car = False  # for the chase and cockpit views, where right is not east
        self._revs = [0.0] * len(race.cars)  # 0 is the lowest engine pitch and 1 the highest
        self._was_boosting = [False] * len(race.cars)
        self._was_tow_ready = [False] * len(race.cars)
        self._rivalries = [Rivalry(car) for car in race.cars]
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
            if car.is_racing:
                self._add_rope_loops(loops, car, Level(share, _seat_pan(car, listeners)))
            self._play_changes(car, _own_level(car, listeners), elapsed_seconds)
        self._add_nearest_rival(loops, listeners)
        if self._scrape_seconds_left > 0:
            loops[LISTENERS, "scrape"] = self._scrape
        self._mixer.set_loops(loops)
        self._mixer.music.set_layers({layer for car in listeners for layer in self._layers(car)})

    def stop(self) -> None:
        self._mixer.set_loops({})
        self._mixer.music.set_layers(set())

    def _play_events(self, events: Sequence[Event], listeners: Sequence[HoverCar]) -> None:
        heard = self._loudest_of_each_sound(events, listeners)
        if "final lap" in heard:
            heard.pop("lap", None)  # the two jingles would clash
        if "scrape" in heard:
            self._scrape = heard.pop("scrape")
            self._scrape_seconds_left = SCRAPE_SECONDS
        share = _event_share(listeners)
        # The loudest go first, because the mixer turns down later sounds when it is crowded.
        for name in sorted(heard, key=lambda name: heard[name].volume, reverse=True):
            self._mixer.play(name, heard[name].volume * share, heard[name].pan)

    def _loudest_of_each_sound(
        self, events: Sequence[Event], listeners: Sequence[HoverCar]
    ) -> dict[str, Level]:
        """Seven pellets that land together make one sound. An event need not have a sound."""
        loudest: dict[str, Level] = {}
        for event in events:
            level = self._level_of(event, listeners)
            for name in self._sounds_of(event, listeners):
                has_sound = name in ONE_SHOTS or name == "scrape"
                if has_sound and level.volume > loudest.get(name, SILENT).volume:
                    loudest[name] = level
        return loudest

    def _sounds_of(self, event: Event, listeners: Sequence[HoverCar]) -> list[str]:
        """Most events play the sound of their own name. A few depend on whose they are."""
        kind = event.kind
        car = _listener_at(event.car, listeners)
        if kind is EventType.OUT or kind is EventType.DROPPED:
            return ["wrecked"] if car is None else ["own wreck", "out"]
        if kind is EventType.ROUND_WON:
            return [] if car is None else ["lap"]
        if car is None:
            if kind in GRADES:
                return ["release"]  # a rival's grade could be mistaken for the player's own
            if kind is EventType.TOW_LOST and _listener_at(int(event.value), listeners):
                return ["shook off"]
        elif kind in SLINGS and (song := self._mixer.music.song):
            note = chain_note(car.slings.chain, song)
            return [kind.value, chime_name(note, is_perfect=kind is EventType.PERFECT_RELEASE)]
        elif kind is EventType.FINISH:
            return [fanfare(self._race.standings().index(car) + 1, len(self._race.cars))]
        elif kind is EventType.WRECKED:
            return ["own wreck"]
        return ["pick-up" if kind in PICK_UPS else kind.value]

    def _play_changes(self, car: HoverCar, level: Level, seconds: float) -> None:
        """These have no event, so they are found by comparing with the frame before."""
        is_ready = self._race.setup.tether and car.is_racing and car.tow.is_ready(self._race.time)
        if is_ready and not self._was_tow_ready[car.index]:
            self._mixer.play("tow ready", *level)
        self._was_tow_ready[car.index] = is_ready
        for name in self._rivalries[car.index].update(self._race, seconds):
            self._mixer.play(name, *level)

    def _layers(self, car: HoverCar) -> set[Layer]:
        """The layers of music that this car's race calls for."""
        layers: set[Layer] = set()
        if not car.is_racing:
            return layers
        if car.slings.chain >= MIN_MUSICAL_CHAIN:
            layers.add(Layer.CHAIN)
        if self._rivalries[car.index].is_fighting:
            layers.add(Layer.FIGHT)
        laps_done = len(car.progress.lap_times)
        if self._race.mode.counts_laps and laps_done > 0 and laps_done == self._race.setup.laps - 1:
            layers.add(Layer.FINAL_LAP)
        return layers

    def _add_rope_loops(self, loops: Loops, car: HoverCar, level: Level) -> None:
        lateness = swing_lateness(car, self._race.course)
        if lateness is not None and lateness < SLING.good_within:
            tension = clamp(1 + lateness / TENSION_SECONDS, 0.0, 1.0)
            pitch = TENSION_PITCHES[round(tension * (len(TENSION_PITCHES) - 1))]
            volume = MIN_TENSION_VOLUME + (1 - MIN_TENSION_VOLUME) * tension
            loops[car.index, tension_name(pitch)] = Level(volume * level.volume, level.pan)
        if car.drafting is not None:
            loops[LISTENERS, "slipstream"] = level
        if car.tow.hooked is not None:
            loops[LISTENERS, "winch"] = level
        if any(other.tow.hooked == car.index for other in self._race.cars):
            loops[LISTENERS, "dragged"] = level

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
        owner = _listener_at(event.car, listeners)
        if owner is None and event.kind is EventType.TOW_LOST:
            owner = _listener_at(int(event.value), listeners)  # the car that shook it off
        if owner and (event.kind in PERSONAL or event.kind in GRADES):
            return Level(1.0, _seat_pan(owner, listeners))
        if event.kind in PERSONAL:
            return SILENT
        volume, pan = max(self._level_at(event.position, car) for car in listeners)
        if owner:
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


def fanfare(place: int, cars: int) -> str:
    """The sound for finishing in this place. Last place is never cheered, even in a race of two."""
    if cars == 1:
        return "podium"  # a time trial has nobody to beat
    if place == 1:
        return "win"
    return "podium" if place <= PODIUM_PLACES and place < cars else "finish"


def _listener_at(index: int, listeners: Sequence[HoverCar]) -> HoverCar | None:
    """The car with this index, if it is a listener."""
    return next((car for car in listeners if car.index == index), None)


def _seat_pan(car: HoverCar, listeners: Sequence[HoverCar]) -> float:
    """A split screen has two columns, and its views go from left to right."""
    if len(listeners) == 1:
        return 0.0
    return -SEAT_PAN if listeners.index(car) % 2 == 0 else SEAT_PAN


def _own_level(car: HoverCar, listeners: Sequence[HoverCar]) -> Level:
    return Level(_event_share(listeners), _seat_pan(car, listeners))


def _event_share(listeners: Sequence[HoverCar]) -> float:
    return 1.0 if len(listeners) == 1 else SPLIT_SCREEN_VOLUME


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
