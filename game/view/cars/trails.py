"""The two ribbons of light that each car's engines leave behind."""

from collections import deque
from collections.abc import Iterable, Sequence
from itertools import islice, pairwise
from math import ceil, dist

import pygame

from game.entities.hover_car import HoverCar
from game.tuning import SLING
from game.view.cars.car_visual import CarVisual
from game.view.pictures import mixed
from game.view.projection import NEAR, Point, at
from game.view.world_canvas import Spot, WorldCanvas

SAMPLE_SECONDS = 0.045
SHORT, LONG = 7, 11  # samples that show: usually, and while the car boosts or swings
MAX_GAP = 12.0  # units between two samples: any more, and the car was moved there
MIN_SPEED = 8.0  # u/s
TRAIL_REACH = 15.0  # units from the car that a trail may cover
RUSH_COLOUR = (84, 255, 154)

# Each link of a chain of good releases adds to the trail.
CHAIN_SAMPLES = 2
CHAIN_RADIUS = 0.05  # units
CHAIN_COLOUR = (255, 236, 150)  # what the longest chain turns it to
MAX_SAMPLES = LONG + CHAIN_SAMPLES * SLING.max_chain_links

# The followed car's trail glows.
RADIUS, RADIUS_WHEN_BRIGHT = 0.3, 0.16  # units, and what is added
OPACITY, OPACITY_WHEN_BRIGHT = 0.7, 0.3
LEVEL_VIEW_SHARE = 0.55  # of its radius, when it is seen from the side and so from close by
WON_TRAIL_WIDTH = 1.35  # times the usual, for a trail from the paint shop
TAIL_SHARE = 0.6  # of its radius, at its far end

# A rival's trail is one plain line, which is cheaper.
MIN_RIVAL_GLOW = 0.1
LINE_STRENGTH = 0.7  # how much of the car's colour is mixed into the ground's
LINE_DEPTH = 3.0  # units behind the car, so that it is under every car


class Trails:
    """Remembers where each car's engines have lately been."""

    def __init__(self, visuals: Iterable[CarVisual]) -> None:
        # Each sample holds both engines, and the latest comes first.
        self._samples = {visual: deque[list[Point]](maxlen=MAX_SAMPLES + 1) for visual in visuals}
        self._since_sample = 0.0  # seconds

    def clear(self) -> None:
        for samples in self._samples.values():
            samples.clear()

    def update(self, seconds: float) -> None:
        samples_due, self._since_sample = divmod(self._since_sample + seconds, SAMPLE_SECONDS)
        for visual, samples in self._samples.items():
            centre = at(visual.position, visual.height)
            was_moved = bool(samples) and dist(centre, samples[0][0]) > MAX_GAP
            if was_moved or visual.car.speed < MIN_SPEED:
                samples.clear()
            elif samples_due:
                samples.appendleft(visual.engines())

    def draw(self, canvas: WorldCanvas, followed: HoverCar) -> None:
        for visual, samples in self._samples.items():
            is_followed = visual.car is followed
            if not (is_followed or (canvas.is_steep and visual.glow > MIN_RIVAL_GLOW)):
                continue
            spot = canvas.find(visual.position, radius=TRAIL_REACH)
            if spot is None:
                continue
            if not is_followed:
                _draw_plain(canvas, visual, samples, spot)
                continue
            shown = islice(samples, ceil(_length_of(visual)) + 1)
            self._draw_glowing(canvas, visual, [visual.engines(), *shown])

    def _draw_glowing(
        self, canvas: WorldCanvas, visual: CarVisual, samples: list[list[Point]]
    ) -> None:
        view_share = LEVEL_VIEW_SHARE + (1 - LEVEL_VIEW_SHARE) * canvas.projection.sine
        full_radius = RADIUS + RADIUS_WHEN_BRIGHT * visual.glow + CHAIN_RADIUS * _links_of(visual)
        head_radius = full_radius * view_share
        opacity = OPACITY + OPACITY_WHEN_BRIGHT * visual.glow
        if visual.car.entrant.trail:
            head_radius, opacity = head_radius * WON_TRAIL_WIDTH, 1.0
        bands = _bands_of(visual)
        length = _length_of(visual)
        # Counting the time since the last sample makes the trail fade smoothly, not in steps.
        first_age = self._since_sample / SAMPLE_SECONDS - 1
        for index, (heads, tails) in enumerate(pairwise(samples)):
            strength = min(1.0, 1 - (first_age + index) / length)
            if strength > 0:
                radius = head_radius * (TAIL_SHARE + (1 - TAIL_SHARE) * strength)
                colour = bands[int((1 - strength) * len(bands)) % len(bands)]
                for head, tail in zip(heads, tails, strict=True):  # one for each engine
                    canvas.streak(head, tail, (radius, radius), colour, opacity * strength)


def _draw_plain(
    canvas: WorldCanvas, visual: CarVisual, samples: deque[list[Point]], car: Spot
) -> None:
    """It runs from under the car, midway between where the engines were."""
    projection = canvas.projection
    pixels = [(car.x, car.y)]
    for (east, north, up), (right_east, right_north, _) in islice(samples, 1, SHORT, 2):
        right, below, depth = projection.relative(
            (east + right_east) / 2, (north + right_north) / 2, up
        )
        pixels.append(projection.pixel(right, below, max(depth, NEAR)))
    if len(pixels) < 2:
        return
    ground = canvas.theme.road if canvas.frame.scenery.road else canvas.theme.trail
    colour = mixed(ground, _colour_of(visual), LINE_STRENGTH * visual.glow)
    canvas.enqueue(car.depth + LINE_DEPTH, pygame.draw.aalines, colour, False, pixels)


def _bands_of(visual: CarVisual) -> list[int]:
    """A trail that was won in the tour keeps its own colours, except in the rush of a kick."""
    if visual.car.entrant.trail and visual.rush == 0:
        return [int(colour.removeprefix("#"), 16) for colour in visual.car.entrant.trail]
    return [int.from_bytes(_colour_of(visual))]


def _colour_of(visual: CarVisual) -> Sequence[int]:
    if visual.rush > 0:
        return RUSH_COLOUR
    return mixed(visual.colour, CHAIN_COLOUR, _links_of(visual) / SLING.max_chain_links)


def _links_of(visual: CarVisual) -> int:
    return min(visual.car.slings.chain, SLING.max_chain_links)


def _length_of(visual: CarVisual) -> float:
    """In samples."""
    usual = LONG if visual.car.entrant.trail else SHORT  # bands need room to be seen
    return usual + (LONG - usual) * visual.glow + CHAIN_SAMPLES * _links_of(visual)
