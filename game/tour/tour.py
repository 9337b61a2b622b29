"""The whole tour, as tour.toml describes it, and how far a set of stars gets a player along it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache
from typing import BinaryIO, Literal, NamedTuple

import msgspec

from game.assets import asset_folder
from game.tour.events import STARS_PER_EVENT, TourEvent
from game.tour.goals import Goal

TOUR_FILE = asset_folder("levels") / "tour.toml"
EVENTS_AHEAD = 3  # that are open beyond the furthest star, so that two in a row can be skipped


class Star(NamedTuple):
    """A goal that has been met. It names the measure, so a new target does not take it away."""

    event: str
    measure: str


Stars = Collection[Star]


@dataclass(frozen=True)
class Region:
    """One page of the map."""

    name: str
    theme: str
    events: tuple[TourEvent, ...]


@dataclass(frozen=True)
class Reward:
    """A paint has one colour. A trail has a band for each of its colours."""

    kind: Literal["paint", "trail"]
    name: str
    stars: int  # that win it
    colours: tuple[str, ...]


@dataclass(frozen=True)
class Tour:
    """Stars for events that it does not have are ignored here, but they stay saved."""

    regions: tuple[Region, ...]
    rewards: tuple[Reward, ...]  # cheapest first

    @property
    def events(self) -> list[TourEvent]:
        return [event for region in self.regions for event in region.events]

    @property
    def max_stars(self) -> int:
        return STARS_PER_EVENT * len(self.events)

    def region_of(self, event: TourEvent) -> Region:
        return next(region for region in self.regions if event in region.events)

    def count(self, stars: Stars) -> int:
        return sum(len(goals_met(event, stars)) for event in self.events)

    def rewards_won(self, stars: Stars) -> list[Reward]:
        count = self.count(stars)
        return [reward for reward in self.rewards if reward.stars <= count]

    def next_reward(self, stars: Stars) -> Reward | None:
        count = self.count(stars)
        return next((reward for reward in self.rewards if reward.stars > count), None)

    def is_finished(self, stars: Stars) -> bool:
        """It is finished by meeting the main goal of the last event."""
        final = self.events[-1]
        return final.goals[0] in goals_met(final, stars)

    def open_events(self, stars: Stars) -> list[TourEvent]:
        return self.events[: self._events_behind(stars) + EVENTS_AHEAD]

    def suggested(self, stars: Stars) -> TourEvent:
        """The event after the furthest star. Once the tour is won, the first with stars to win."""
        events = self.events
        if not self.is_finished(stars):
            return events[min(self._events_behind(stars), len(events) - 1)]
        unfinished = (event for event in events if goals_met(event, stars) != event.goals)
        return next(unfinished, events[-1])

    def event_after(self, event: TourEvent, stars: Stars) -> TourEvent:
        """The next along the road if that is open, or else the suggested one."""
        following = self.open_events(stars)[self.events.index(event) + 1 :]
        return following[0] if following else self.suggested(stars)

    def _events_behind(self, stars: Stars) -> int:
        """Up to and including the furthest that has a star."""
        numbered = enumerate(self.events, start=1)
        return max((number for number, event in numbered if goals_met(event, stars)), default=0)


def goals_met(event: TourEvent, stars: Stars) -> list[Goal]:
    return [goal for goal in event.goals if Star(event.id, goal.measure) in stars]


@cache
def load_tour() -> Tour:
    return msgspec.toml.decode(TOUR_FILE.read_bytes(), type=Tour)


def extract_messages(
    file: BinaryIO, *_args: object, **_options: object
) -> Iterator[tuple[int, str, str, list[str]]]:
    """The words of a tour file, for translators. This is a Babel extraction method."""
    data = file.read()
    tour = msgspec.toml.decode(data, type=Tour)
    messages = [region.name for region in tour.regions]
    messages += [words for event in tour.events for words in (event.name, event.words)]
    messages += [reward.name for reward in tour.rewards]
    for message in messages:
        before, _quoted, _after = data.decode().partition(f'"{message}"')
        yield before.count("\n") + 1, "_", message, []
