"""Lays out one player's HUD round the edges of their view."""

from functools import lru_cache
from math import cos, degrees, sin

import pygame

from game.entities.hover_car import HoverCar
from game.race.race import Race, RaceState
from game.ui import style
from game.ui.canvas import DESIGN_SIZE, Canvas, drawn
from game.ui.track_map import TrackOutline, track_map
from game.view.camera import Camera, View
from game.view.hud.announcer import Announcer, Words
from game.view.hud.panel import PANEL_HEIGHT, PANEL_WIDTH, draw_panel

SPLIT_SIZE = (1010, 630)  # design units in a shared window, where the HUD must stay readable
MARGIN = 12
CORNER_WIDTH, CORNER_HEIGHT = 174, 96
MAP_WIDTH, MAP_HEIGHT = 162, 124
BANNER_HEIGHT = 46
POINTER_INSET = 120  # from the edge of the view


def lap_text(race: Race, car: HoverCar) -> str:
    return f"Lap {min(len(car.progress.lap_times) + 1, race.setup.laps)}/{race.setup.laps}"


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
    race, car = announcer.race, announcer.car
    words = announcer.panel()
    _draw_instruments(canvas, race, car, outline, words, units)
    if race.state is RaceState.COUNTDOWN or (words.text == "Go!"):
        canvas.plate((canvas.width / 2 - 85, MARGIN, 170, 108), edge=words.colour, cut=18)
        canvas.heading(words.text, (canvas.width / 2, 66), 84, words.colour, "center")
    elif (banner := announcer.banner()).text:
        _draw_banner(canvas, banner, camera.view is View.OVERHEAD and announcer.was_heading_north)
    if race.state is RaceState.RACING and car.is_racing:
        _draw_gate_pointer(canvas, race, car, camera)


def _draw_instruments(
    canvas: Canvas,
    race: Race,
    car: HoverCar,
    outline: TrackOutline,
    words: Words,
    units: str,
) -> None:
    place = race.standings().index(car) + 1
    _draw_place(canvas, place, len(race.cars), lap_text(race, car), car.entrant.colour)
    _draw_times(canvas, race, car)
    _draw_minimap(canvas, race, car, outline)
    middle = max(canvas.width / 2, MAP_WIDTH + 2 * MARGIN + PANEL_WIDTH / 2)
    draw_panel(canvas, (middle, canvas.height - PANEL_HEIGHT / 2), car, race.setup, words, units)


def _draw_banner(canvas: Canvas, banner: Words, is_low: bool) -> None:
    """At the top, unless that is where the road ahead lies."""
    width = canvas.width_of(banner.text, 26, "BoldItalic") + 48
    top = canvas.height - PANEL_HEIGHT - BANNER_HEIGHT - 6 if is_low else MARGIN
    canvas.plate(((canvas.width - width) / 2, top, width, BANNER_HEIGHT), edge=banner.colour)
    middle = (canvas.width / 2, top + BANNER_HEIGHT / 2)
    canvas.heading(banner.text, middle, 26, banner.colour, "center")


def _draw_place(canvas: Canvas, place: int, cars: int, lap: str, paint: str) -> None:
    canvas.plate((MARGIN, MARGIN, CORNER_WIDTH, CORNER_HEIGHT))
    canvas.gauge((MARGIN, MARGIN + 10, 4, CORNER_HEIGHT - 10), 1, paint)
    colour = style.GOLD if place <= len(style.PLACE_COLOURS) else style.WHITE
    x = 28 + canvas.heading(str(place), (28, 46), 60, colour)
    canvas.heading(style.ordinal_suffix(place), (x + 1, 34), 24, colour)
    canvas.heading(f"/ {cars}", (x + 30, 56), 22, style.MUTED)
    canvas.heading(lap, (28, 89), 24, style.WHITE)


def _draw_times(canvas: Canvas, race: Race, car: HoverCar) -> None:
    progress, right = car.progress, canvas.width - MARGIN - 14
    _draw_times_plate(canvas, progress.best_lap)
    canvas.digits(style.clock_text(progress.finish_time or race.time), (right, 37), 32)
    is_done = car.has_finished
    this_lap = progress.lap_times[-1] if is_done else race.time - sum(progress.lap_times)
    canvas.digits(style.clock_text(this_lap), (right, 69), 18, style.CREAM, "SemiBold")


def _draw_times_plate(canvas: Canvas, best_lap: float | None) -> None:
    left, right = canvas.width - MARGIN - CORNER_WIDTH, canvas.width - MARGIN - 14
    canvas.plate((left, MARGIN, CORNER_WIDTH, CORNER_HEIGHT))
    canvas.text("LAP", (left + 16, 69), 14, style.MUTED, face="Bold")
    canvas.text("BEST", (left + 16, 90), 14, style.MUTED, face="Bold")
    canvas.digits(style.clock_text(best_lap), (right, 90), 18, style.CREAM, "SemiBold")


def _draw_minimap(canvas: Canvas, race: Race, own: HoverCar, outline: TrackOutline) -> None:
    area = (MARGIN, canvas.height - MARGIN - MAP_HEIGHT, MAP_WIDTH, MAP_HEIGHT)
    canvas.plate(area)
    box = canvas.rectangle(area).inflate(-8 * canvas.scale, -8 * canvas.scale)
    fitted = track_map(outline, box.size, style.MUTED)
    dots = [(own.progress.next_gate(race.course).centre, 2.5, style.GREEN)]
    dots += [(car.position, 3.8, car.entrant.colour) for car in race.cars if car is not own]
    dots += [(own.position, 6.5, style.WHITE), (own.position, 4.6, own.entrant.colour)]
    canvas.surface.blit(fitted.image, box.topleft)
    for position, radius, colour in dots:
        (x, y), image = fitted.pixel(position), _dot(radius * canvas.scale, colour)
        canvas.surface.blit(
            image, image.get_rect(center=(box.left + x, box.top + y)).clamp(box).topleft
        )


@lru_cache(maxsize=32)
def _dot(radius: float, colour: str) -> pygame.Surface:
    side = 2 * int(radius + 1)
    circle = f'<circle cx="{side / 2}" cy="{side / 2}" r="{radius}" fill="{colour}"/>'
    return drawn((side, side), circle)


def _draw_gate_pointer(canvas: Canvas, race: Race, car: HoverCar, camera: Camera) -> None:
    centre = car.progress.next_gate(race.course).centre
    pixel = camera.to_screen(centre)
    if pixel is not None and canvas.surface.get_rect().collidepoint(pixel):
        return
    bearing = camera.bearing_to(centre)
    x = canvas.width / 2 + sin(bearing) * (canvas.width / 2 - POINTER_INSET / 2)
    y = canvas.height / 2 - cos(bearing) * (canvas.height / 2 - POINTER_INSET * 0.8)
    canvas.arrow((x, y), 44, degrees(bearing), style.GREEN)
