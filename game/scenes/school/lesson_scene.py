"""One try at one lesson. It leads straight to the next try, the next lesson or the graduation."""

from dataclasses import dataclass, replace
from math import exp

import pygame

from game.events import EventType
from game.input.devices import InputEvent
from game.modes.school import (
    LESSONS,
    PUPIL,
    demonstration,
    first_form,
    has_raced,
    lesson_of,
    pace_against,
    start_at_once,
)
from game.race.race import STEPS_PER_SECOND, RaceState
from game.replay.recording import Run
from game.scenes.game import Game
from game.scenes.race.race_scene import RaceScene
from game.scenes.race.session import SessionConfig
from game.scenes.school.coach import Coach
from game.scenes.school.ghost import GuideGhost
from game.scenes.school.graduation import Graduation, Onward
from game.scenes.school.lesson_hud import (
    SKIP_BUTTON,
    SKIP_KEY,
    covered_areas,
    draw_banner,
    draw_ghost_tag,
    draw_lesson_card,
    draw_lesson_hud,
    draw_slow_motion_sign,
)
from game.translation import _
from game.tuning import STEP_SECONDS
from game.ui import scene, style
from game.ui.canvas import Canvas
from game.ui.racing.celebration import draw_confetti
from game.ui.scene import Transition
from game.view.hud.callouts import draw_callout
from game.view.hud.hud import draw_gate_pointer, hud_canvas
from game.view.hud.moments import HAZARD_STRIPES, STAR, Moment
from game.view.hud.see_through import SeeThrough

MAX_TRIES = 3  # at one lesson: after that the school moves on, so nobody is stuck
READING_STEPS = round(1.5 * STEPS_PER_SECOND)  # before a key that is still held starts a lesson
PRAISE_STEPS = round(1.8 * STEPS_PER_SECOND)
SLIP_STEPS = round(0.9 * STEPS_PER_SECOND)
CONFETTI_HEAD_START = 1.0  # seconds, so that it is already falling
SLOWING_RATE = 14.0  # 1/s: how quickly time eases into and out of slow motion
HELP_PER_MISS = 0.15  # of full speed
MIN_SPEED = 0.4
NOTICEABLY_SLOW = 0.9
SONG = ("noon", "school")  # the same all through, so that the lessons run together


@dataclass(frozen=True)
class Attempt:
    """Where the pupil has got to."""

    onward: Onward  # what follows the school
    lesson: int  # an index into LESSONS
    slips: int = 0  # in this lesson
    points: int = 0  # scored in its earlier tries, which a slip does not take away


def is_newcomer(game: Game) -> bool:
    """Somebody who has neither finished nor skipped the school, nor raced without it."""
    settings, records = game.settings, game.records
    has_records = bool(records.bests or records.trophies or records.runs)
    return settings.wants_school and not (has_records or has_raced(settings.recent_form))


def open_school(game: Game, onward: Onward) -> "LessonScene":
    """At the lesson where the player left off. After the last, it begins again."""
    return LessonScene.first_try(game, Attempt(onward, game.settings.lessons_done % len(LESSONS)))


class LessonScene(RaceScene):
    """A race with a coach in place of its announcer, and with no countdown and no results."""

    allows_time_control = False  # the coach sets the pace

    def __init__(self, game: Game, config: SessionConfig, attempt: Attempt, run: Run) -> None:
        super().__init__(game, config)
        session, view = self.session, self.session.view
        self.attempt = attempt
        self.lesson = lesson_of(session.race)
        self.lesson.points = attempt.points
        self.lesson.prepare(session.contest)
        session.is_practice = True
        self.coach = Coach(session.race, session.players[0], session.player_inputs[0].label)
        view.announcers[0] = self.coach
        self._run = run
        self._ghost = GuideGhost(run, self.coach.car, session.race.course)
        view.world.ghosts.append(self._ghost.car)
        self._waited = 0  # steps before the start
        self._lingered = 0  # steps after the end
        self._slow_motion = 1.0
        self._see_through = SeeThrough()
        self._misses = attempt.slips  # slips and late releases: each slows the slow motion more

    @staticmethod
    def first_try(game: Game, attempt: Attempt) -> "LessonScene":
        setup = LESSONS[attempt.lesson].setup()
        return LessonScene(game, SessionConfig(setup), attempt, demonstration(setup))

    def another_go(self, config: SessionConfig) -> RaceScene:
        if self.lesson.is_passed:  # it is being done again, for fun
            attempt = replace(self.attempt, slips=0, points=0)
        else:
            slips = self.attempt.slips + (1 if self.lesson.slip else 0)
            attempt = replace(self.attempt, slips=slips, points=self.lesson.points)
        return LessonScene(self.game, config, attempt, self._run)

    def start(self) -> None:
        start_at_once(self.session.contest)

    @property
    def speed(self) -> float:
        """The slower of this and the player's own game speed: both together would crawl."""
        return min(super().speed, self._slow_motion)

    @property
    def _is_last_try(self) -> bool:
        return self.attempt.slips + 1 >= MAX_TRIES

    def enter(self) -> None:
        self.session.follow_assists()
        self.game.mixer.play_music(*SONG)

    def handle(self, input_event: InputEvent) -> Transition | None:
        return self._skip() if self._asks_to_skip(input_event) else super().handle(input_event)

    def _asks_to_skip(self, input_event: InputEvent) -> bool:
        """Not if the player drives with that key, nor if it is part of Alt+Tab or Command+Tab."""
        if input_event.pressed not in (SKIP_KEY, SKIP_BUTTON):
            return False
        modifiers = getattr(input_event.event, "mod", 0)
        is_switching_windows = modifiers & (pygame.KMOD_ALT | pygame.KMOD_GUI)
        return not (is_switching_windows or self.session.player_inputs[0].action_of(input_event))

    def _skip(self) -> Transition:
        self.game.settings.wants_school = False
        self.game.save()
        return scene.replace(self.attempt.onward.make_scene(self.game))

    def step(self) -> Transition | None:
        race = self.session.race
        if race.state is RaceState.WAITING:
            self._wait_for_thrust()
        points = self.lesson.points
        events = self.session.step()
        self._misses += sum(event.kind is EventType.LATE_RELEASE for event in events)
        self._ghost.step()
        self._ease_time()
        if self.lesson.points > points and not self.lesson.is_passed:
            self.game.mixer.play("lap")
        return self._linger() if self.lesson.is_over(race) else None

    def _wait_for_thrust(self) -> None:
        """A fresh press starts at once. A key held since the last lesson waits for a moment."""
        is_thrusting = self.session.player_inputs[0].level("thrust") > 0
        self._waited += 1
        if not (is_thrusting or self.game.settings.auto_thrust):
            self._waited = READING_STEPS
        elif self._waited > READING_STEPS:
            self.start()

    def _ease_time(self) -> None:
        """Exponential smoothing, toward slow motion while the tether is wanted."""
        speeds, points = self.coach.script.speeds, self.lesson.points
        is_slow = self.coach.wants_tether and points < len(speeds) and not self.lesson.slip
        wanted = max(MIN_SPEED, speeds[points] - HELP_PER_MISS * self._misses) if is_slow else 1.0
        self._slow_motion += (wanted - self._slow_motion) * (1 - exp(-SLOWING_RATE * STEP_SECONDS))

    def _linger(self) -> Transition | None:
        """The praise or the slip stays up for a moment, and then the school flows on."""
        is_done = self.lesson.is_passed or self._is_last_try
        if self._lingered == 0:
            self.game.mixer.play("podium" if self.lesson.is_passed else "menu_back")
            self.session.is_autopilot = self.lesson.is_passed  # so the pupil can look up
            if is_done:
                self.keep_result()
        self._lingered += 1
        if is_done:
            return self.afterward() if self._lingered > PRAISE_STEPS else None
        return scene.replace(self.restart()) if self._lingered > SLIP_STEPS else None

    def keep_result(self) -> None:
        settings = self.game.settings
        settings.lessons_done = self.attempt.lesson + 1
        if settings.lessons_done == len(LESSONS):
            settings.wants_school = False
        if self.lesson.shows_pace:
            pace = pace_against(self._run, self.session.race.cars[PUPIL], self.session.race.time)
            settings.recent_form = first_form(settings.recent_form, pace)
        self.game.save()

    def afterward(self) -> Transition:
        onward = self.attempt.onward
        next_lesson = self.attempt.lesson + 1
        if next_lesson == len(LESSONS):
            return scene.replace(Graduation(self.game, onward))
        return scene.replace(LessonScene.first_try(self.game, Attempt(onward, next_lesson)))

    def draw(self, surface: pygame.Surface) -> None:
        view = self.session.view
        view.draw(surface, with_hud=False)
        if self.lesson.is_passed:
            draw_confetti(Canvas(surface), CONFETTI_HEAD_START + self._lingered * STEP_SECONDS)
        canvas = hud_canvas(surface, is_split=False, hud_size=view.hud_size)
        coach = self.coach
        camera = view.cameras[0]
        moment = self._moment()
        draw_ghost_tag(canvas, self._ghost.car, camera)
        swing = view.world.swing_places(coach.car)
        self._see_through.look(covered_areas(canvas), swing, camera, surface.get_rect())
        with self._see_through.fading(surface):
            draw_lesson_hud(canvas, coach, view.player_inputs[0], self.game.settings.units)
            if moment is None:  # a banner takes the card's place
                draw_lesson_card(canvas, coach)
                if self._slow_motion < NOTICEABLY_SLOW:
                    draw_slow_motion_sign(canvas)
        if moment is not None:
            draw_banner(canvas, moment)
        draw_gate_pointer(canvas, coach.race, coach.car, camera)
        draw_callout(canvas, coach.callouts, camera, coach.race.time)

    def _moment(self) -> Moment | None:
        script = self.coach.script
        if self.session.race.state is RaceState.WAITING:
            return Moment(_(script.title), _(script.task), style.CYAN, pattern="")
        if self.lesson.is_passed:
            return Moment(_(script.praise), _("Lesson passed"), style.GOLD, STAR)
        if self.lesson.slip:
            detail = _("It comes with practice. On we go!") if self._is_last_try else _("Try again")
            return Moment(_(self.lesson.slip), detail, style.ORANGE, HAZARD_STRIPES)
        return None
