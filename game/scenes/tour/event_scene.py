"""One event of the tour: a race with its goals followed, and then the stars that it won."""

from collections.abc import Callable

import pygame

from game.events import Event
from game.race.race import RaceState
from game.scenes.game import Game
from game.scenes.race.race_scene import RaceScene
from game.scenes.race.session import SessionConfig
from game.scenes.tour.event_results import EventResults
from game.scenes.tour.goal_hud import draw_briefing, draw_goal_list
from game.tour.events import TourEvent
from game.tour.goals import Goal, GoalTracker
from game.tour.tour import Star, Stars
from game.ui.canvas import Canvas, Point
from game.ui.scene import Transition, replace
from game.view.hud.controls_card import Rows
from game.view.hud.hud import hud_canvas


class EventScene(RaceScene):
    """A star is saved on the very step in which its goal is met, even in mid-race."""

    def __init__(
        self,
        game: Game,
        config: SessionConfig,
        event: TourEvent,
        lead_on: Callable[[], Transition],
    ) -> None:
        """`lead_on` goes from the results to whatever is next."""
        super().__init__(game, config)
        self.event = event
        self.lead_on = lead_on
        # The results celebrate every star since this, so a restart must not lose any.
        self.stars_before: Stars = frozenset(game.tour_progress.stars)
        self.tracker = GoalTracker(event.goals, self.session.race, self.session.players[0])
        self._won_for: dict[Goal, float] = {}  # seconds

    def another_go(self, config: SessionConfig) -> RaceScene:
        scene = EventScene(self.game, config, self.event, self.lead_on)
        scene.stars_before = self.stars_before
        return scene

    def react(self, events: list[Event]) -> None:
        if self.session.is_practice:  # no goal can be met, so none is celebrated
            return
        if not self.session.counts:  # once time has been slowed or turned back, no star is won
            return
        for goal in self.tracker.add_step(events):
            self._won_for[goal] = 0.0
            self.game.mixer.play("star")
            self.game.tour_progress.earn(Star(self.event.id, goal.measure))
            self.game.save()

    def afterward(self) -> Transition:
        results = EventResults(
            self.session, self.restart, self.event, self.tracker, self.stars_before, self.lead_on
        )
        self.stars_before = frozenset(self.game.tour_progress.stars)
        return replace(results)

    def animate(self, seconds: float, blend: float) -> None:
        super().animate(seconds, blend)
        for goal in self._won_for:
            self._won_for[goal] += seconds

    def draw_grid_card(
        self, canvas: Canvas, title: str, main: Rows, minor: Rows, corner: Point
    ) -> None:
        draw_briefing(canvas, corner, self.event, title, self.game.tour_progress.stars, main)

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        session = self.session
        if session.counts and session.race.state is not RaceState.WAITING:
            canvas = hud_canvas(surface, False, session.view.hud_size)
            draw_goal_list(canvas, self.tracker, self._won_for)
