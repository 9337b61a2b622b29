"""Lays out one player's head-up display (HUD) round the edges of their view."""

from functools import lru_cache
from math import cos, degrees, sin

import pygame

from game.entities.hover_car import HoverCar
from game.geometry.vector import Vector
from game.race.race import Race, RaceState
from game.translation import _
from game.ui import style
from game.ui.box import Box
from game.ui.canvas import DESIGN_SIZE, Canvas, drawn
from game.ui.track_map import TrackOutline, track_map
from game.ui.words import ordinal
from game.view.camera import Camera, View
from game.view.hud.announcer import Announcer, Message
from game.view.hud.panel import PANEL_HEIGHT, PANEL_WIDTH, draw_panel

# Every length here is in design units.
SPLIT_SIZE = (1010, 630)  # of a view in a shared window, where the HUD must stay readable
MARGIN = 12
CORNER_WIDTH = 174
CORNER_HEIGHT = 96
CORNER_INSET = 16

PLACE_PLATE = Box(MARGIN, MARGIN, CORNER_WIDTH, CORNER_HEIGHT)
PAINT_STRIPE = Box(left=MARGIN, top=22, width=4, height=86)
PLACE_Y = 46
SUFFIX_Y = 34  # the "st" of "1st"
CAR_COUNT_Y = 56
CAR_COUNT_GAP = 30  # after the place
LAP_Y = 89

CLOCK_INSET = 14
RACE_TIME_Y = 37
LAP_TIME_Y = 69
BEST_TIME_Y = 90
MAX_TIME_LABEL_WIDTH = 66

MAP_WIDTH = 162
MAP_HEIGHT = 124
MAP_INSET = 4
GATE_DOT_RADIUS = 2.5
RIVAL_DOT_RADIUS = 3.8
OWN_DOT_RADIUS = 4.6
OWN_RING_RADIUS = 6.5

COUNTDOWN_SIZE = 84
COUNTDOWN_HEIGHT = 108
COUNTDOWN_PADDING = 12
MIN_COUNTDOWN_WIDTH = 170
BANNER_SIZE = 26
BANNER_HEIGHT = 46
BANNER_GAP = 6  # above the panel
POINTER_INSET_X = 60  # from the edges of the view
POINTER_INSET_Y = 96


def lap_text(race: Race, car: HoverCar) -> str:
    lap = min(len(car.progress.lap_times) + 1, race.setup.laps)
    return _("Lap {lap}/{laps}").format(lap=lap, laps=race.setup.laps)


def hud_canvas(surface: pygame.Surface, is_split: bool) -> Canvas:
    return Canvas(surface, SPLIT_SIZE if is_split else DESIGN_SIZE, centred=False)


def draw_hud(
    surface: pygame.Surface,
    announcer: Announcer,
    camera: Camera,
    outline: TrackOutline,
    units: str,
    is_split: bool,
) -> None:
    canvas = hud_canvas(surface, is_split)
    race = announcer.race
    car = announcer.car
    _draw_place(canvas, race, car)
    _draw_times(canvas, race, car)
    _draw_minimap(canvas, race, car, outline)

    message = announcer.panel()
    # The panel is in the middle, unless it would cover the minimap there.
    left = max((canvas.width - PANEL_WIDTH) / 2, MAP_WIDTH + 2 * MARGIN)
    draw_panel(canvas, (left, canvas.height - PANEL_HEIGHT), car, race.setup, message, units)
    if message.is_countdown:
        _draw_countdown(canvas, message)
    elif (banner := announcer.banner()).text:
        is_road_at_top = camera.view is View.OVERHEAD and announcer.was_heading_north
        _draw_banner(canvas, banner, is_low=is_road_at_top)
    if race.state is RaceState.RACING and car.is_racing:
        _draw_gate_pointer(canvas, race, car, camera)


def _draw_countdown(canvas: Canvas, message: Message) -> None:
    text_width = canvas.width_of(message.text, COUNTDOWN_SIZE, "BoldItalic")
    width = max(MIN_COUNTDOWN_WIDTH, text_width + 2 * COUNTDOWN_PADDING)
    plate = Box((canvas.width - width) / 2, MARGIN, width, COUNTDOWN_HEIGHT)
    canvas.plate(plate, edge=message.colour, cut=18)
    canvas.heading(message.text, plate.centre, COUNTDOWN_SIZE, message.colour, "center")


def _draw_banner(canvas: Canvas, banner: Message, is_low: bool) -> None:
    """Between the two top corners, or just above the panel so as not to hide the road ahead."""
    room = canvas.width - 2 * (MARGIN + CORNER_WIDTH + style.GAP + style.PADDING)
    text_width = min(room, canvas.width_of(banner.text, BANNER_SIZE, "BoldItalic"))
    width = text_width + 2 * style.PADDING
    top = canvas.height - PANEL_HEIGHT - BANNER_GAP - BANNER_HEIGHT if is_low else MARGIN
    plate = Box((canvas.width - width) / 2, top, width, BANNER_HEIGHT)
    canvas.plate(plate, edge=banner.colour)
    canvas.heading(banner.text, plate.centre, BANNER_SIZE, banner.colour, "center", room)


def _draw_place(canvas: Canvas, race: Race, car: HoverCar) -> None:
    """The top left corner: the position and the lap."""
    canvas.plate(PLACE_PLATE)
    canvas.fill(PAINT_STRIPE, car.entrant.colour)
    left = PLACE_PLATE.left + CORNER_INSET
    right = PLACE_PLATE.right - style.GAP
    place = race.standings().index(car) + 1
    colour = style.GOLD if place in style.PLACE_COLOURS else style.WHITE
    # The number is large, and what follows it in "1st" is small and raised.
    prefix, number, suffix = ordinal(place).partition(str(place))
    room = CORNER_WIDTH / 2
    x = left + canvas.heading(
        prefix + number, (left, PLACE_Y), size=60, colour=colour, max_width=room
    )
    canvas.heading(suffix, (x + 1, SUFFIX_Y), size=24, colour=colour, max_width=right - x)
    x += CAR_COUNT_GAP
    cars = f"/ {len(race.cars)}"
    canvas.heading(cars, (x, CAR_COUNT_Y), size=22, colour=style.MUTED, max_width=right - x)
    lap = lap_text(race, car)
    canvas.heading(lap, (left, LAP_Y), size=24, colour=style.WHITE, max_width=right - left)


def _draw_times(canvas: Canvas, race: Race, car: HoverCar) -> None:
    """The top right corner: the time of the race, of this lap and of the best lap."""
    plate = Box(canvas.width - MARGIN - CORNER_WIDTH, MARGIN, CORNER_WIDTH, CORNER_HEIGHT)
    canvas.plate(plate)
    right = plate.right - CLOCK_INSET
    progress = car.progress
    race_time = progress.finish_time or race.time
    canvas.digits(style.clock_text(race_time), (right, RACE_TIME_Y), size=32)
    lap_time = progress.lap_times[-1] if car.has_finished else race.time - sum(progress.lap_times)
    rows = ((_("LAP"), lap_time, LAP_TIME_Y), (_("BEST"), progress.best_lap, BEST_TIME_Y))
    for label, time, y in rows:
        at = (plate.left + CORNER_INSET, y)
        canvas.text(
            label, at, size=14, colour=style.MUTED, face="Bold", max_width=MAX_TIME_LABEL_WIDTH
        )
        canvas.digits(style.clock_text(time), (right, y), style.SMALL_SIZE, style.CREAM, "SemiBold")


def _draw_minimap(canvas: Canvas, race: Race, own: HoverCar, outline: TrackOutline) -> None:
    plate = Box(MARGIN, canvas.height - MARGIN - MAP_HEIGHT, MAP_WIDTH, MAP_HEIGHT)
    canvas.plate(plate)
    box = canvas.rectangle(plate.grown(-MAP_INSET, -MAP_INSET))
    minimap = track_map(outline, box.size, style.MUTED)
    canvas.surface.blit(minimap.image, box)

    def draw_dot(position: Vector, radius: float, colour: str) -> None:
        x, y = minimap.pixel(position)
        dot = _dot(radius * canvas.scale, colour)
        canvas.surface.blit(dot, dot.get_rect(center=(box.left + x, box.top + y)).clamp(box))

    draw_dot(own.progress.next_gate(race.course).centre, GATE_DOT_RADIUS, style.GREEN)
    for car in race.cars:
        if car is not own:
            draw_dot(car.position, RIVAL_DOT_RADIUS, car.entrant.colour)
    draw_dot(own.position, OWN_RING_RADIUS, style.WHITE)
    draw_dot(own.position, OWN_DOT_RADIUS, own.entrant.colour)


@lru_cache(maxsize=32)
def _dot(radius: float, colour: str) -> pygame.Surface:
    side = 2 * int(radius + 1)
    circle = f'<circle cx="{side / 2}" cy="{side / 2}" r="{radius}" fill="{colour}"/>'
    return drawn((side, side), circle)


def _draw_gate_pointer(canvas: Canvas, race: Race, car: HoverCar, camera: Camera) -> None:
    """While the next gate is out of sight, an arrow near the edge of the view points to it."""
    centre = car.progress.next_gate(race.course).centre
    pixel = camera.to_screen(centre)
    if pixel is not None and canvas.surface.get_rect().collidepoint(pixel):
        return
    bearing = camera.bearing_to(centre)
    x = canvas.width / 2 + sin(bearing) * (canvas.width / 2 - POINTER_INSET_X)
    y = canvas.height / 2 - cos(bearing) * (canvas.height / 2 - POINTER_INSET_Y)
    canvas.arrow((x, y), size=44, degrees=degrees(bearing), colour=style.GREEN)
