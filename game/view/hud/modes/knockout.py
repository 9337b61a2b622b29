"""Knockout's HUD. All the players share it. It keeps to the corners, to leave the edges clear."""

from collections.abc import Sequence
from functools import lru_cache
from math import degrees
from statistics import fmean

import pygame

from game.entities.hover_car import Entrant, HoverCar
from game.modes.knockout import MAX_ROUNDS, NEVER, SCREEN_SIZE, WINNING_POINTS, Knockout
from game.race.race import Race, RaceState
from game.translation import _, ngettext
from game.ui import style
from game.ui.box import Box, box_round
from game.ui.canvas import Canvas, blank_canvas
from game.ui.racing.portraits import draw_portrait
from game.ui.racing.words import driver_name
from game.view.camera import Camera
from game.view.hud.adviser import Labeller
from game.view.hud.announcer import Announcer
from game.view.hud.callouts import draw_callout
from game.view.hud.instrument import Instrument
from game.view.hud.message import Message
from game.view.hud.modes.mode_announcer import CAR_TAG, TAG, is_solo_player
from game.view.hud.moments import (
    CHEQUERS,
    STAR,
    Moment,
    draw_moment,
    prepare_banner,
    prepare_moments,
)
from game.view.hud.panel import PROMPT_COLOURS
from game.view.shared_camera import SharedCamera

DANGER_ROOM = 16.0  # units from an edge, within which a car is warned
MAX_NAMED_CARS = 2  # more names would overlap on the grid, so then the players go by number
STORM_TINT = (70, 44, 60)  # the ground beyond the edges is multiplied by this

# In design units.
MARGIN = 12
EDGE_WIDTH = 5
CARD = Box(left=0, top=0, width=216, height=58)
FACE_CENTRE = (30, 29)
FACE_HEIGHT = 46
NAME_LEFT = (60, 17)
MAX_NAME_WIDTH = 112
POINTS_RIGHT = (206, 17)
FIRST_PIP = Box(left=60, top=34, width=21, height=15)
PIP_SPACING = 25
LINE = Box(left=0, top=0, width=520, height=36)
ROUND_PLATE = Box(left=0, top=0, width=250, height=30)
TAG_OFFSET = 38  # from its car
TAG_INSET = 20  # from the edges, so that a car that is nearly off still has its tag in sight
POINTER_RADIUS = 46  # from a car to the arrow that shows its way back
POINTER_SIZE = 30


class KnockoutAnnouncer(Announcer):
    """One player's prompts. What concerns everyone is left to `draw_knockout_hud`."""

    def __init__(self, race: Race, car: HoverCar, label: Labeller, mode: Knockout) -> None:
        super().__init__(race, car, label)
        self.mode = mode

    def prompt(self) -> Message | None:
        """Places change with the points and not on the road, so a pass is no news here."""
        banner = self.banner()
        return banner if banner.is_urgent and banner.place is None else None

    def moment(self) -> Moment | None:
        race, mode = self.race, self.mode
        if race.state is RaceState.FINISHED or mode.finishers:
            winner = race.standings()[0]
            title = _("You win!") if is_solo_player(winner, race.cars) else _("{driver} wins!")
            title = title.format(driver=driver_name(winner.entrant))
            return Moment(title, _("Knockout"), winner.entrant.colour, STAR)
        if mode.is_holding:
            title = _("Round {round}").format(round=mode.round)
            return Moment(title, self._stakes(), style.GOLD, CHEQUERS, has_frame=False)
        if mode.ended_at != NEVER:
            return self._end_of_round()
        return None

    def _stakes(self) -> str:
        if self.mode.round == MAX_ROUNDS:
            return _("Last round!")
        return _("Match point!") if max(self.mode.points) == WINNING_POINTS - 1 else _("Get ready")

    def _end_of_round(self) -> Moment:
        cars, mode = self.race.cars, self.mode
        winner = max(cars, key=lambda car: mode.won_at[car.index])
        losers = [car for car in cars if mode.dropped_at[car.index] == mode.ended_at]
        title = _("Your point!") if is_solo_player(winner, cars) else _("{driver} +1")
        if len(losers) != 1:
            detail = ngettext("{count} car dropped off", "{count} cars dropped off", len(losers))
            detail = detail.format(count=len(losers))
        elif is_solo_player(losers[0], cars):
            detail = _("You dropped off")
        else:
            detail = _("{driver} dropped off").format(driver=driver_name(losers[0].entrant))
        title = title.format(driver=driver_name(winner.entrant))
        return Moment(title, detail, winner.entrant.colour, STAR)


def draw_knockout_hud(
    canvas: Canvas, announcers: Sequence[KnockoutAnnouncer], camera: SharedCamera
) -> None:
    first = announcers[0]
    race, mode = first.race, first.mode
    _prepare(race.setup.entrants, canvas.scale)
    screen = camera.screen_rectangle()
    _draw_edges(canvas, screen, is_closing=mode.screen_size(race) != SCREEN_SIZE)
    _draw_cards(canvas, race, mode)
    for car in race.cars:
        _draw_tag(canvas, car, camera, screen)
    moment = first.moment()
    if moment or first.panel().is_countdown:
        draw_moment(canvas, first, moment)
    else:
        words = _("Round {round} of {rounds}").format(round=mode.round, rounds=MAX_ROUNDS)
        ROUND.draw(canvas, ((canvas.width - ROUND_PLATE.width) / 2, MARGIN), words)
    for announcer in announcers:
        if announcer.car.is_racing:
            draw_callout(canvas, announcer.callouts, camera, race.time)
            _draw_way_back(canvas, announcer.car, race, camera)
    for row, (text, colour) in enumerate(_lines(announcers), start=1):
        top = canvas.height - MARGIN - row * LINE.height
        PROMPT.draw(canvas, ((canvas.width - LINE.width) / 2, top), text, colour)


@lru_cache(maxsize=1)
def _prepare(entrants: tuple[Entrant, ...], scale: float) -> None:
    """Draws each plate once on the grid, so that none is first made in mid-race."""
    scrap = blank_canvas((1, 1), scale)
    prepare_moments(scrap, len(entrants))
    prepare_banner(scrap, style.GOLD, CHEQUERS)
    for entrant in entrants:
        prepare_banner(scrap, entrant.colour, STAR)
        for change in (-1, 0, 1):
            _paint_card(scrap, entrant, name="", points=1, change=change)
    for colour in PROMPT_COLOURS:
        _paint_prompt(scrap, "", colour)
    _paint_round(scrap, "")


def _lines(announcers: Sequence[KnockoutAnnouncer]) -> list[tuple[str, str]]:
    """The words along the bottom, lowest first, with the colour of each line."""
    first = announcers[0]
    lines = []
    for announcer in announcers:
        if prompt := announcer.prompt():
            text = prompt.text
            if len(announcers) > 1:
                name = driver_name(announcer.car.entrant)
                text = _("{driver}: {prompt}").format(driver=name, prompt=text)
            lines.append((text, prompt.colour))
    if first.race.state in (RaceState.WAITING, RaceState.COUNTDOWN):
        rule = _("Stay on the screen! First to {points} wins").format(points=WINNING_POINTS)
        lines.append((rule, style.CREAM))
    if first.race.state is RaceState.WAITING:
        lines.append((first.panel().text, style.GOLD))
    return lines


def _draw_edges(canvas: Canvas, screen: pygame.Rect, is_closing: bool) -> None:
    """Whatever the window shows beyond the rule's box is darkened."""
    surface = canvas.surface
    width, height = surface.size
    for outside in (
        (0, 0, width, screen.top),
        (0, screen.bottom, width, height - screen.bottom),
        (0, screen.top, screen.left, screen.height),
        (screen.right, screen.top, width - screen.right, screen.height),
    ):
        surface.fill(STORM_TINT, outside, pygame.BLEND_RGB_MULT)
    colour = style.RED if is_closing else style.GOLD
    pygame.draw.rect(surface, colour, screen, max(1, round(EDGE_WIDTH * canvas.scale)))


def _draw_cards(canvas: Canvas, race: Race, mode: Knockout) -> None:
    """One to a corner, players first. Any more cars than corners stack toward the middle."""
    lefts = (MARGIN, canvas.width - MARGIN - CARD.width)
    for slot, car in enumerate(sorted(race.cars, key=lambda car: not car.entrant.is_player)):
        row, column = divmod(slot, len(lefts))
        layer, is_at_bottom = divmod(row, 2)
        inset = MARGIN + layer * CARD.height
        top = canvas.height - inset - CARD.height if is_at_bottom else inset
        values = (car.entrant, driver_name(car.entrant), mode.score(race, car), _change(car, mode))
        SCORE.draw(canvas, (lefts[column], top), *values)


def _change(car: HoverCar, mode: Knockout) -> int:
    """1 if the car has just won a round, -1 if it has just dropped off, and otherwise 0."""
    if mode.ended_at == NEVER:
        return 0
    if mode.won_at[car.index] == mode.ended_at:
        return 1
    return -1 if mode.dropped_at[car.index] == mode.ended_at else 0


def _draw_tag(canvas: Canvas, car: HoverCar, camera: SharedCamera, screen: pygame.Rect) -> None:
    """Each player's car is named, and any car that is near an edge is warned."""
    race, mode = camera.race, camera.mode
    pixel = camera.car_on_screen(car)
    if pixel is None or not car.is_racing:
        return
    is_slipping = mode.room(race, car) < DANGER_ROOM and car is not mode.leader(race)
    if _change(car, mode) < 0:
        words, colour = _("Off!"), style.RED
    elif is_slipping and mode.ended_at == NEVER:
        words, colour = _("Keep up!"), style.RED
    elif car.entrant.is_player:
        people = [each for each in race.cars if each.entrant.is_player]
        has_room = len(people) <= MAX_NAMED_CARS
        words = driver_name(car.entrant) if has_room else str(people.index(car) + 1)
        colour = car.entrant.colour
    else:
        return
    # The tag stands on the side away from the other cars, so as not to cover them.
    is_south = car.position.z < fmean(each.position.z for each in race.cars)
    centre = (pixel[0], pixel[1] + (TAG_OFFSET if is_south else -TAG_OFFSET) * canvas.scale)
    tag = pygame.Rect(box_round(centre, TAG.width * canvas.scale, TAG.height * canvas.scale))
    tag.clamp_ip(screen.inflate(-TAG_INSET * canvas.scale, -TAG_INSET * canvas.scale))
    CAR_TAG.draw(canvas, (tag.left / canvas.scale, tag.top / canvas.scale), words, colour)


def _draw_way_back(canvas: Canvas, car: HoverCar, race: Race, camera: Camera) -> None:
    """An arrow by the car points to its next gate, wherever there is no road to follow."""
    pixel = camera.car_on_screen(car)
    if pixel is None or (race.course.road is not None and not car.progress.missed_gate):
        return
    way = (car.progress.next_gate(race.course).centre - car.position).unit()
    x = pixel[0] / canvas.scale + way.x * POINTER_RADIUS
    y = pixel[1] / canvas.scale - way.z * POINTER_RADIUS
    canvas.arrow((x, y), POINTER_SIZE, degrees(way.heading()), style.GREEN)


def _paint_card(canvas: Canvas, entrant: Entrant, name: str, points: int, change: int) -> None:
    edge = {1: style.GREEN, 0: entrant.colour, -1: style.RED}[change]
    canvas.plate(CARD, style.RAISED if change else style.PLATE, edge)
    draw_portrait(canvas, entrant, FACE_CENTRE, FACE_HEIGHT)
    canvas.text(name, NAME_LEFT, style.BODY_SIZE, max_width=MAX_NAME_WIDTH)
    canvas.heading(str(points), POINTS_RIGHT, size=26, colour=style.WHITE, anchor="midright")
    for pip in range(WINNING_POINTS):
        fill = entrant.colour if pip < points else style.TRACK
        canvas.plate(FIRST_PIP.moved(across=PIP_SPACING * pip), fill, cut=4)


def _paint_round(canvas: Canvas, words: str) -> None:
    canvas.plate(ROUND_PLATE, cut=6)
    room = ROUND_PLATE.width - 2 * style.GAP
    canvas.text(words, ROUND_PLATE.centre, style.SMALL_SIZE, style.CREAM, "center", max_width=room)


def _paint_prompt(canvas: Canvas, words: str, colour: str) -> None:
    canvas.plate(LINE.grown(0, -1), colour, cut=8)
    canvas.heading(words, LINE.centre, 24, style.INK, "center", LINE.width - 2 * style.GAP)


SCORE = Instrument(_paint_card, CARD.width, CARD.height)
ROUND = Instrument(_paint_round, ROUND_PLATE.width, ROUND_PLATE.height)
PROMPT = Instrument(_paint_prompt, LINE.width, LINE.height)
