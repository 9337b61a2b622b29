"""One event of the tour: a race with its goals followed, and then the stars that it won."""

from collections.abc import Callable

import pygame

from game.events import Event
from game.race.race import RaceState
from game.scenes.game import Game
from game.scenes.race.race_scene import RaceScene
from game.scenes.race.session import SessionConfig
from game.scenes.tour.event_results import EventResults
from game.scenes.tour.goal_hud import draw_briefing, draw_goal_list, goal_list_area
from game.tour.events import TourEvent
from game.tour.goals import Goal, GoalTracker
from game.tour.tour import Star, Stars
from game.ui.canvas import Canvas, Point
from game.ui.scene import Transition, replace
from game.view.hud.controls_card import Rows
from game.view.hud.hud import CORNER_HEIGHT, hud_canvas
from game.view.hud.modes.sling_attack import BOARD, SlingAnnouncer
from game.view.hud.see_through import SeeThrough

WEAPON_ROWS = 2  # they come first among the minor controls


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
        self._see_through = SeeThrough()

    def another_go(self, config: SessionConfig) -> RaceScene:
        scene = EventScene(self.game, config, self.event, self.lead_on)
        scene.stars_before = self.stars_before
        return scene

    def react(self, events: list[Event]) -> None:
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
        controls = main + minor[:WEAPON_ROWS] if self.event.weapons else main
        draw_briefing(canvas, corner, self.event, title, self.game.tour_progress.stars, controls)

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        session = self.session
        if session.counts and session.race.state is not RaceState.WAITING:
            self._draw_goals(surface)

    def _draw_goals(self, surface: pygame.Surface) -> None:
        """Like the rest of the HUD, the list fades while a swing is under it."""
        view = self.session.view
        canvas = hud_canvas(surface, False, view.hud_size)
        camera = view.cameras[0]
        is_sling_attack = isinstance(view.announcers[0], SlingAnnouncer)
        board_height = BOARD.height if is_sling_attack else CORNER_HEIGHT
        area = goal_list_area(canvas, board_height)
        swing = view.world.swing_places(camera.car)
        self._see_through.look([area], swing, camera, surface.get_rect())
        with self._see_through.fading(surface):
            draw_goal_list(canvas, self.tracker, self._won_for, board_height)
