"""Lays out one player's head-up display (HUD) round the edges of their view."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, degrees, sin

import pygame

from game.entities.hover_car import Entrant, HoverCar
from game.geometry.vector import Vector
from game.race.race import Race
from game.translation import _, per_language
from game.ui import style
from game.ui.box import Box
from game.ui.canvas import ARROW_STEP, DESIGN_SIZE, Canvas, Point, blank_canvas, drawn
from game.ui.display_list import DisplayList
from game.ui.racing.track_map import TrackOutline, track_map
from game.ui.racing.words import ordinal
from game.view.camera import Camera
from game.view.hud.announcer import Announcer
from game.view.hud.callouts import draw_callout, prepare_callouts
from game.view.hud.gauges import GAUGE_SPACING, GAUGE_WIDTH, draw_gauges, prepare_gauges
from game.view.hud.instrument import ONE_A_VIEW, Instrument
from game.view.hud.modes.mode_announcer import ModeAnnouncer
from game.view.hud.moments import draw_moment, prepare_moments
from game.view.hud.panel import PANEL_HEIGHT, PANEL_WIDTH, draw_panel, prepare_panel
from game.view.hud.rivals import (
    BUBBLE,
    ROW,
    ROW_SPACING,
    draw_name_tag,
    draw_neighbours,
    draw_remark,
    prepare_rivals,
)
from game.view.hud.see_through import SeeThrough

STEPS_PER_READING = 4  # of the instruments

# Every length here is in design units.
SPLIT_SIZE = (1090, 630)  # of a view in a shared window, where the HUD must stay readable
MIN_WIDTH = 1090  # of the map, the panel and the gauges, side by side
MARGIN = 12
CORNER_WIDTH = 174
CORNER_HEIGHT = 96
CORNER_INSET = 16

NEIGHBOURS_CORNER = (MARGIN, MARGIN + CORNER_HEIGHT + 4)
STANDING_HEIGHT = CORNER_HEIGHT + 4 + 2 * ROW_SPACING  # of the place and the two neighbours
REMARK_HEIGHT = style.GAP + BUBBLE.height
GAUGES_HEIGHT = 4 * GAUGE_SPACING  # with a shield's
MAX_BOARD_SIZE = (270, 116)  # of what a mode shows in place of the lap times

# The parts of each corner are measured from its own top left.
CORNER = Box(0, 0, CORNER_WIDTH, CORNER_HEIGHT)
PAINT_STRIPE = Box(left=0, top=10, width=4, height=86)
PASS_ARROW_CENTRE = (152, 22)
PLACE_Y = 34
SUFFIX_Y = 22  # the "st" of "1st"
CAR_COUNT_Y = 44
CAR_COUNT_GAP = 30  # after the place
LAP_Y = 77

CLOCK_INSET = 14
RACE_TIME_Y = 25
LAP_TIME_Y = 57
BEST_TIME_Y = 78
MAX_TIME_LABEL_WIDTH = 66

MAP_WIDTH = 162
MAP_HEIGHT = 124
MAP_AREA = Box(0, 0, MAP_WIDTH, MAP_HEIGHT).grown(-4, -4)
GATE_DOT_RADIUS = 2.5
RIVAL_DOT_RADIUS = 3.8
OWN_DOT_RADIUS = 4.6
OWN_RING_RADIUS = 6.5

POINTER_SIZE = 44
POINTER_INSET_X = 60  # from the edges of the view
POINTER_INSET_Y = 96
POINTER_LOOK_AHEAD = 50.0  # units of the world, along the route


def lap_text(race: Race, car: HoverCar) -> str:
    lap = min(len(car.progress.lap_times) + 1, race.setup.laps)
    return _("Lap {lap}/{laps}").format(lap=lap, laps=race.setup.laps)


def hud_canvas(surface: pygame.Surface, is_split: bool, hud_size: int = 100) -> Canvas:
    """`hud_size` is in per cent. The HUD grows only for as long as its bottom row still fits."""
    width, height = SPLIT_SIZE if is_split else DESIGN_SIZE
    least = (max(MIN_WIDTH, width * 100 / hud_size), height * 100 / hud_size)
    return Canvas(surface, least, centred=False)


class Hud:
    """One player's HUD. What follows the cars is drawn afresh in every frame.

    The instruments round the edge change too fast to be read sixty times a second, so each
    reading of them is kept for a few steps.
    """

    def __init__(self, outline: TrackOutline, is_split: bool) -> None:
        self._outline = outline
        self._is_split = is_split
        self._instruments: DisplayList | None = None
        self._read_at = 0  # the race's step
        self._see_through = SeeThrough()

    def draw(
        self,
        canvas: Canvas,
        announcer: Announcer,
        camera: Camera,
        units: str,
        swing: Sequence[Vector],
    ) -> None:
        """A corner fades while it is over any of the places of the `swing`."""
        race = announcer.race
        # While the race stands still every frame is read, since options may be changing.
        is_fresh = 0 < race.steps - self._read_at < STEPS_PER_READING
        if self._instruments is None or self._instruments.scale != canvas.scale or not is_fresh:
            self._instruments = DisplayList(canvas)
            self._read_at = race.steps
            self._read_instruments(self._instruments, announcer, units)
            if swing or self._see_through.is_active:
                corners = _corners(canvas, announcer)
                self._see_through.look(corners, swing, camera, canvas.surface.get_rect())

        draw_name_tag(canvas, announcer, camera)
        special = announcer.moment() if isinstance(announcer, ModeAnnouncer) else None
        draw_moment(canvas, announcer, special)
        with self._see_through.fading(canvas.surface):
            if isinstance(announcer, ModeAnnouncer):
                announcer.draw(canvas, (canvas.width - MARGIN, MARGIN), camera)
            self._instruments.play(canvas.surface)
        if announcer.is_under_way:
            draw_gate_pointer(canvas, race, announcer.car, camera)
            draw_callout(canvas, announcer.callouts, camera, race.time)

    def _read_instruments(self, canvas: Canvas, announcer: Announcer, units: str) -> None:
        race = announcer.race
        car = announcer.car
        _prepare(race.setup.entrants, canvas.scale)
        if isinstance(announcer, ModeAnnouncer):
            _draw_place(canvas, announcer, announcer.lap_text())
        else:
            _draw_place(canvas, announcer, lap_text(race, car))
            _draw_times(canvas, race, car)
        _draw_minimap(canvas, race, car, self._outline)
        draw_gauges(canvas, race, car, right=canvas.width - MARGIN, bottom=canvas.height - MARGIN)
        # The panel is between the minimap and the gauges, a little to the left of the middle.
        left = (canvas.width + MAP_WIDTH - GAUGE_WIDTH - PANEL_WIDTH) / 2
        draw_panel(canvas, (left, canvas.height - PANEL_HEIGHT), announcer, units)
        if announcer.is_under_way:
            draw_neighbours(canvas, NEIGHBOURS_CORNER, announcer)
            if not self._is_split and (remark := announcer.chatter.remark):
                draw_remark(canvas, NEIGHBOURS_CORNER, remark, remark.speaker == race.setup.nemesis)


def _corners(canvas: Canvas, announcer: Announcer) -> list[pygame.Rect]:
    """The pixels that the instruments in each corner may cover."""
    right, bottom = canvas.width - MARGIN, canvas.height - MARGIN
    standing_height = STANDING_HEIGHT + (REMARK_HEIGHT if announcer.chatter.remark else 0)
    is_mode = isinstance(announcer, ModeAnnouncer)
    board_width, board_height = MAX_BOARD_SIZE if is_mode else (CORNER_WIDTH, CORNER_HEIGHT)
    boxes = (
        Box(MARGIN, MARGIN, ROW.width, standing_height),
        Box(right - board_width, MARGIN, board_width, board_height),
        Box(MARGIN, bottom - MAP_HEIGHT, MAP_WIDTH, MAP_HEIGHT),
        Box(right - GAUGE_WIDTH, bottom - GAUGES_HEIGHT, GAUGE_WIDTH, GAUGES_HEIGHT),
    )
    return [canvas.rectangle(box) for box in boxes]


@per_language
@lru_cache(maxsize=1)
def _prepare(entrants: tuple[Entrant, ...], scale: float) -> None:
    """Draws each icon, face and banner once on the grid, so that none is first made in mid-race."""
    scrap = blank_canvas((1, 1), scale)
    prepare_rivals(scrap, entrants)
    prepare_gauges(scrap)
    prepare_panel(scrap)
    prepare_moments(scrap, len(entrants))
    prepare_callouts(scale)
    for has_gained in (True, False):
        _paint_place(scrap, 1, ordinal(1), len(entrants), "", style.WHITE, has_gained)
    for turn in range(0, 360, ARROW_STEP):
        scrap.arrow((0, 0), POINTER_SIZE, turn, style.GREEN)


def _draw_place(canvas: Canvas, announcer: Announcer, lap: str) -> None:
    """The top left corner: the position and the lap."""
    race = announcer.race
    car = announcer.car
    place = announcer.battle.place
    change = announcer.recent_pass
    has_gained = None if change is None else change.is_gain
    values = (place, ordinal(place), len(race.cars), lap, car.entrant.colour)
    PLACE.draw(canvas, (MARGIN, MARGIN), *values, has_gained)


def _paint_place(
    canvas: Canvas, place: int, words: str, cars: int, lap: str, paint: str, has_gained: bool | None
) -> None:
    """`has_gained` is None unless there has just been a pass."""
    if has_gained is None:
        canvas.plate(CORNER)
        canvas.fill(PAINT_STRIPE, paint)
    else:
        colour = style.GREEN if has_gained else style.ORANGE
        canvas.plate(CORNER, style.RAISED, edge=colour)
        canvas.arrow(PASS_ARROW_CENTRE, size=36, degrees=0 if has_gained else 180, colour=colour)
    left = CORNER_INSET
    right = CORNER.right - style.GAP
    colour = style.GOLD if place in style.PLACE_COLOURS else style.WHITE
    # The number is large, and what follows it in "1st" is small and raised.
    prefix, number, suffix = words.partition(str(place))
    room = CORNER_WIDTH / 2
    x = left + canvas.heading(
        prefix + number, (left, PLACE_Y), size=60, colour=colour, max_width=room
    )
    canvas.heading(suffix, (x + 1, SUFFIX_Y), size=24, colour=colour, max_width=right - x)
    x += CAR_COUNT_GAP
    canvas.heading(f"/ {cars}", (x, CAR_COUNT_Y), size=22, colour=style.MUTED, max_width=right - x)
    canvas.heading(lap, (left, LAP_Y), size=24, colour=style.WHITE, max_width=right - left)


def _draw_times(canvas: Canvas, race: Race, car: HoverCar) -> None:
    """The top right corner: the time of the race, of this lap and of the best lap."""
    left = canvas.width - MARGIN - CORNER_WIDTH
    progress = car.progress
    TIMES.draw(canvas, (left, MARGIN), _("LAP"), _("BEST"), progress.best_lap)
    # The two running clocks never stay the same, so they are drawn over the picture.
    right = left + CORNER_WIDTH - CLOCK_INSET
    race_time = progress.finish_time or race.time
    canvas.digits(style.clock_text(race_time), (right, MARGIN + RACE_TIME_Y), size=32)
    lap_time = progress.lap_times[-1] if car.has_finished else race.time - sum(progress.lap_times)
    _draw_small_clock(canvas, lap_time, (right, MARGIN + LAP_TIME_Y))


def _paint_times(canvas: Canvas, lap_label: str, best_label: str, best: float | None) -> None:
    canvas.plate(CORNER)
    for label, y in ((lap_label, LAP_TIME_Y), (best_label, BEST_TIME_Y)):
        at = (CORNER_INSET, y)
        canvas.text(
            label, at, size=14, colour=style.MUTED, face="Bold", max_width=MAX_TIME_LABEL_WIDTH
        )
    _draw_small_clock(canvas, best, (CORNER_WIDTH - CLOCK_INSET, BEST_TIME_Y))


def _draw_small_clock(canvas: Canvas, time: float | None, right: Point) -> None:
    canvas.digits(style.clock_text(time), right, style.SMALL_SIZE, style.CREAM, "SemiBold")


def _draw_minimap(canvas: Canvas, race: Race, own: HoverCar, outline: TrackOutline) -> None:
    corner = (MARGIN, canvas.height - MARGIN - MAP_HEIGHT)
    MAP.draw(canvas, corner, outline)
    box = canvas.rectangle(MAP_AREA.moved(*corner))
    minimap = track_map(outline, box.size, style.MUTED)
    dots = [(own.progress.next_gate(race.course).centre, GATE_DOT_RADIUS, style.GREEN)]
    dots += [(car.position, RIVAL_DOT_RADIUS, car.entrant.colour) for car in race.cars]
    dots.append((own.position, OWN_RING_RADIUS, style.WHITE))
    dots.append((own.position, OWN_DOT_RADIUS, own.entrant.colour))
    for position, radius, colour in dots:
        x, y = minimap.pixel(position)
        dot = _dot(radius * canvas.scale, colour)
        canvas.put(dot, dot.get_rect(center=(box.left + x, box.top + y)).clamp(box).topleft)


def _paint_map(canvas: Canvas, outline: TrackOutline) -> None:
    canvas.plate(Box(0, 0, MAP_WIDTH, MAP_HEIGHT))
    box = canvas.rectangle(MAP_AREA)
    canvas.surface.blit(track_map(outline, box.size, style.MUTED).image, box)


@lru_cache(maxsize=32)
def _dot(radius: float, colour: str) -> pygame.Surface:
    side = 2 * int(radius + 1)
    circle = f'<circle cx="{side / 2}" cy="{side / 2}" r="{radius}" fill="{colour}"/>'
    return drawn((side, side), circle)


def draw_gate_pointer(canvas: Canvas, race: Race, car: HoverCar, camera: Camera) -> None:
    """While the next gate is out of sight, an arrow near the edge of the view leads to it."""
    course = race.course
    progress = car.progress
    centre = progress.next_gate(course).centre
    pixel = camera.to_screen(centre)
    if pixel is not None and canvas.surface.get_rect().collidepoint(pixel):
        return
    # A straight line to the gate may cross a barrier or a chasm, so on a road it follows the road.
    ahead = progress.distance + POINTER_LOOK_AHEAD
    follows_road = course.road is not None and ahead < course.gate_distance(progress.gates_passed)
    bearing = camera.bearing_to(course.route.point_at(ahead) if follows_road else centre)
    x = canvas.width / 2 + sin(bearing) * (canvas.width / 2 - POINTER_INSET_X)
    y = canvas.height / 2 - cos(bearing) * (canvas.height / 2 - POINTER_INSET_Y)
    canvas.arrow((x, y), POINTER_SIZE, degrees=degrees(bearing), colour=style.GREEN)


PLACE = Instrument(_paint_place, CORNER_WIDTH, CORNER_HEIGHT, kept=ONE_A_VIEW)
TIMES = Instrument(_paint_times, CORNER_WIDTH, CORNER_HEIGHT, kept=ONE_A_VIEW)
MAP = Instrument(_paint_map, MAP_WIDTH, MAP_HEIGHT, kept=ONE_A_VIEW)
