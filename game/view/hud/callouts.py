"""The word that pops up beside the car: the grade of a release, or other brief news."""

from dataclasses import dataclass, replace
from functools import lru_cache
from math import copysign, cos, inf, sin

import pygame

from game.entities.hover_car import HoverCar
from game.entities.sling.release_timing import release_lateness
from game.events import Event, EventType
from game.level.course import Course
from game.translation import N_, _, per_language
from game.ui import style
from game.ui.canvas import Canvas, blank_canvas
from game.view.camera import Camera, View

WORDS = {  # with the colour and the size of each
    EventType.PERFECT_RELEASE: (N_("Perfect!"), style.GOLD, 40),
    EventType.GOOD_RELEASE: (N_("Good"), style.CYAN, 33),
    EventType.EARLY_RELEASE: (N_("Early"), style.WHITE, 30),
    EventType.LATE_RELEASE: (N_("Late"), style.WHITE, 30),
    EventType.TOW_HOOKED: (N_("Tow!"), style.GOLD, 33),
    EventType.TOWED: (N_("Hooked!"), style.ORANGE, 36),
    EventType.TOW_LOST: (N_("Tow lost"), style.ORANGE, 28),
    EventType.FALL: (N_("Fell!"), style.ORANGE, 33),
    EventType.MOVER_WARNING: (N_("Look out!"), style.ORANGE, 36),
    EventType.SHIELD_HIT: (N_("Blocked!"), style.CYAN, 28),
}
MISSES = {
    EventType.EARLY_RELEASE: N_("Early by {seconds} s"),
    EventType.LATE_RELEASE: N_("Late by {seconds} s"),
}
CUE = (N_("Let go!"), style.GOLD, 33)
CRASH = (N_("Crash!"), style.ORANGE, 33)
CHAIN_LINKS = (EventType.PERFECT_RELEASE, EventType.GOOD_RELEASE)
GRADES = (*CHAIN_LINKS, *MISSES)
MIN_CHAIN = 2  # links: one good release is not yet a chain
SHOWN_SECONDS = 0.95
MIN_GRADE_SECONDS = 0.5  # time to read a grade, even if the next anchor is already lit
POP_SECONDS = 0.12
POP_GROWTH = 0.45  # share by which it is too large as it appears

# In design units.
CHAIN_SIZE = 19
CHAIN_GROWTH = 2  # for each link
MAX_CHAIN_SIZE = 33
LINE_SPACING = 1.15  # times the size of the letters
CAR_CLEARANCE = 58
BACKWARD_SHARE = 0.6  # it stands this far behind the car for each unit that it stands aside
SIDE_CLEARANCE = 95  # from the car, in a view that looks along the road
COCKPIT_DOWN = 0.6  # of the height of the view
ROOF_HEIGHT = 1.5  # units of the world


@dataclass(frozen=True)
class Callout:
    """A word, and perhaps the length of the chain under it."""

    text: str
    colour: str
    size: float
    chain: int = 0
    breaks_chain: bool = False


class Callouts:
    """Remembers one car's latest callout, and on which side of the car there is room for it."""

    def __init__(self, car: HoverCar, course: Course) -> None:
        self.car = car
        self._course = course
        self._lateness: float | None = None  # seconds, as it was after the last step
        self.latest: Callout | None = None
        self.made_at = -inf  # race time
        self._is_grade = False  # whether the latest callout is a grade, and is still showing
        self.side = 1.0  # right (1) or left (-1)
        self._outside = 1.0  # of the latest swing, which is the side away from its post
        self._velocity = car.velocity

    def react(self, events: list[Event], now: float) -> None:
        car = self.car
        self._drop_old_grade(now)
        for event in events:
            if event.kind is EventType.MOVER_WARNING and self._is_grade:
                continue  # the panel gives the warning too
            if event.car == car.index and event.kind in WORDS:
                words, colour, size = WORDS[event.kind]
                chain = car.slings.chain if event.kind in CHAIN_LINKS else 0
                text = _(words)
                if event.kind in MISSES and self._lateness is not None:
                    text = _(MISSES[event.kind]).format(seconds=f"{abs(self._lateness):.2f}")
                self._show(Callout(text, colour, size, chain), now)
                self._is_grade = event.kind in GRADES
            elif event.car == car.index and event.kind is EventType.SCORED and self.latest:
                text = _("{grade} +{points}")
                text = text.format(grade=self.latest.text, points=round(event.value))
                self.latest = replace(self.latest, text=text)
            elif event.car == car.index and event.kind is EventType.RELEASE:
                self.latest = None  # the cue to let go has been obeyed
            elif event.kind is EventType.TOW_LOST and event.value == car.index:
                self._show(Callout(_("Shaken off!"), style.GREEN, size=33), now)
        if car.tether.is_out:
            self._outside = -copysign(1.0, self._velocity.cross(car.velocity))
        self._velocity = car.velocity
        self._lateness = release_lateness(car, self._course) if car.tether.is_out else None

    def cue_release(self, now: float) -> None:
        words, colour, size = CUE
        self._show(Callout(_(words), colour, size), now)

    def break_chain(self, now: float) -> None:
        """Adds the loss to the word for its cause. A crash has had no word yet."""
        if self.latest is None or self.made_at < now:
            words, colour, size = CRASH
            self._show(Callout(_(words), colour, size), now)
        assert self.latest is not None
        self.latest = replace(self.latest, chain=0, breaks_chain=True)

    def shown_at(self, now: float) -> Callout | None:
        return self.latest if now - self.made_at <= SHOWN_SECONDS else None

    def _drop_old_grade(self, now: float) -> None:
        """Once the next anchor is lit, the last swing's grade could be taken for advice on it."""
        seconds = SHOWN_SECONDS if self.car.tether.target is None else MIN_GRADE_SECONDS
        if self._is_grade and now - self.made_at > seconds:
            self.latest = None
            self._is_grade = False

    def _show(self, callout: Callout, now: float) -> None:
        self._is_grade = False
        self.latest = callout
        self.made_at = now
        self.side = self._outside if self.car.tow.hooked is None else self.car.tow.side


def prepare_callouts(scale: float) -> None:
    for words, colour, size in (*WORDS.values(), CUE, CRASH):
        _picture(Callout(_(words), colour, size), "", scale)


def draw_callout(canvas: Canvas, callouts: Callouts, camera: Camera, now: float) -> None:
    callout = callouts.shown_at(now)
    if callout is None:
        return
    age = now - callouts.made_at
    chain = _("Chain x{links}").format(links=callout.chain) if callout.chain >= MIN_CHAIN else ""
    if callout.breaks_chain:
        chain = _("Chain broken")
    image = _picture(callout, chain, canvas.scale)
    if age < POP_SECONDS:
        image = pygame.transform.smoothscale_by(image, 1 + POP_GROWTH * (1 - age / POP_SECONDS))
    place = image.get_rect(center=_centre(canvas, callouts, camera, image))
    canvas.surface.blit(image, place.clamp(canvas.surface.get_rect()))


def _centre(
    canvas: Canvas, callouts: Callouts, camera: Camera, image: pygame.Surface
) -> tuple[float, float]:
    """Behind the car and on the outside of its swing, clear of the post and the road ahead."""
    car = callouts.car
    pixel = camera.car_on_screen(car, ROOF_HEIGHT)
    aside = callouts.side * (SIDE_CLEARANCE * canvas.scale + image.width / 2)
    if camera.is_inside_car or pixel is None:
        return canvas.surface.width / 2 + aside, canvas.surface.height * COCKPIT_DOWN
    if camera.view is not View.OVERHEAD:
        return pixel[0] + aside, pixel[1]
    forward = car.velocity.unit()
    away = forward.right() * callouts.side - forward * BACKWARD_SHARE
    bearing = camera.bearing_to(car.position + away * CAR_CLEARANCE)
    clearance = CAR_CLEARANCE * canvas.scale
    x = pixel[0] + sin(bearing) * (clearance + image.width / 2)
    y = pixel[1] - cos(bearing) * (clearance + image.height / 2)
    return x, y


@per_language
@lru_cache(maxsize=48)
def _picture(callout: Callout, chain: str, scale: float) -> pygame.Surface:
    lines = [(callout.text, callout.size, callout.colour)]
    if chain:
        chain_size = min(MAX_CHAIN_SIZE, CHAIN_SIZE + CHAIN_GROWTH * max(callout.chain, MIN_CHAIN))
        lines.append((chain, chain_size, style.WHITE))
    ruler = blank_canvas((1, 1), scale)
    width = max(ruler.width_of(text, size, "BoldItalic") for text, size, _colour in lines)
    height = sum(size * LINE_SPACING for _text, size, _colour in lines)
    canvas = blank_canvas((width + 2 * style.GAP, height + style.GAP), scale)
    top = style.GAP / 2
    for text, size, colour in lines:
        canvas.outlined(text, (canvas.width / 2, top + size * LINE_SPACING / 2), size, colour)
        top += size * LINE_SPACING
    return canvas.surface
