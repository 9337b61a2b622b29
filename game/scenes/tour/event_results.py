"""The results of a tour event: its stars land one by one, and then any reward that they won."""

from collections.abc import Callable
from math import floor

from game.entities.rival_car import RIVALS
from game.scenes.ceremony import Award, Ceremony
from game.scenes.race.finish.results import Results
from game.scenes.race.frozen_menu import Restart
from game.scenes.race.session import RaceSession
from game.scenes.tour.cards import draw_reward, draw_star, reward_title, stars_to_go
from game.scenes.tour.goal_words import goal_progress, goal_title
from game.scenes.tour.paint_shop import PaintShop
from game.tour.events import STARS_PER_EVENT, TourEvent
from game.tour.goals import Goal, GoalTracker
from game.tour.tour import Stars, goals_met, load_tour
from game.translation import _, ngettext
from game.ui import style
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.racing.celebration import draw_sparks, pop_size
from game.ui.racing.podium import SPEECH_CORNER
from game.ui.scene import Transition, pop, push, replace
from game.ui.widgets import Action

STAR_GAP = 0.5  # seconds from each star to the next

# Design units.
STARS_PLATE = Box(left=50, top=260, width=490, height=350)
FIRST_GOAL = Box(left=66, top=270, width=458, height=78)
STAR_HEIGHT = 66
SPARKS_RADIUS = 90
WORDS_INDENT = 84
GOAL_TITLE_Y = 27  # from the top of its row
GOAL_NOTE_Y = 55
REWARD_PLATE = Box(left=62, top=514, width=466, height=84)
REWARD_TITLE_Y = 28  # from the top of that plate
REWARD_NOTE_Y = 59


class EventResults(Results):
    """The usual table, with the goals in place of the podium."""

    def __init__(
        self,
        session: RaceSession,
        restart: Restart,
        event: TourEvent,
        tracker: GoalTracker,
        stars_before: Stars,
        lead_on: Callable[[], Transition],
    ) -> None:
        self.event = event
        self.tracker = tracker
        self.lead_on = lead_on
        self.tour = load_tour()
        self.stars = session.game.tour_progress.stars
        self.held_before = goals_met(event, stars_before)
        rewards_before = self.tour.rewards_won(stars_before)
        rewards_now = self.tour.rewards_won(self.stars)
        self.new_rewards = [each for each in rewards_now if each not in rewards_before]
        self.wins_tour = event == self.tour.events[-1] and event.goals[0] in tracker.won
        super().__init__(session, restart)

    def choices(self) -> list[tuple[str, Action]]:
        choices = [
            (_("Back to the map") if action == self.back else label, action)
            for label, action in super().choices()
        ]
        if self.wins_tour:  # the ceremony takes the place of the last choice, which goes back
            return [(_("Next: the ceremony"), self._hold_ceremony), *choices[:-1]]
        if self.new_rewards:  # there is room for only five buttons
            choices = [(label, action) for label, action in choices if action != self.save_replay]
            choices.insert(1, (_("Paint shop"), self._try_on))
        return [(_("Next event"), self.lead_on), *choices]

    def _try_on(self) -> Transition:
        return push(PaintShop(self.game, self.new_rewards[-1]))

    def back(self) -> Transition | None:
        return self._hold_ceremony() if self.wins_tour else super().back()

    def _hold_ceremony(self) -> Transition:
        tour = self.tour
        count = self.tour.count(self.stars)
        note = ngettext(
            "You crossed the whole desert, and won {count} star of {total}.",
            "You crossed the whole desert, and won {count} stars of {total}.",
            count,
        )
        award = Award(
            headline=_("Champion of the Desert"),
            note=note.format(count=count, total=tour.max_stars),
            theme=tour.regions[-1].theme,
            winner=self.best_player.entrant,
            guests=RIVALS,
        )
        return replace(Ceremony(self.game, award, [(_("Back to the map"), pop)]))

    def animate(self, seconds: float, blend: float) -> None:
        landed = floor(self.seconds_shown / STAR_GAP)
        super().animate(seconds, blend)
        if floor(self.seconds_shown / STAR_GAP) == landed:
            return
        if landed < STARS_PER_EVENT and self._is_celebrated(self.event.goals[landed]):
            self.game.mixer.play("star")
        elif landed == STARS_PER_EVENT and self.new_rewards:
            self.game.mixer.play("trophy")

    def _is_celebrated(self, goal: Goal) -> bool:
        is_new = goal in goals_met(self.event, self.stars) and goal not in self.held_before
        return is_new or goal in self.tracker.won

    @property
    def has_won(self) -> bool:
        return self.event.goals[0] in self.tracker.won

    def headline(self) -> str:
        """Alone on the track, there is nobody to win against."""
        time = self.best_player.progress.finish_time
        if self.event.cars == 1 and time is not None:
            return _("Finished in {time}").format(time=style.clock_text(time))
        return super().headline()

    def draw_honours(self, canvas: Canvas) -> None:
        # With no rival to speak above it, the plate moves up beside the table.
        rise = STARS_PLATE.top - SPEECH_CORNER[1] if self.event.cars == 1 else 0
        canvas.plate(STARS_PLATE.moved(down=-rise))
        for number, goal in enumerate(self.event.goals):
            row = FIRST_GOAL.moved(down=number * FIRST_GOAL.height - rise)
            self._draw_goal(canvas, row, goal, self.seconds_shown - STAR_GAP * (number + 1))
        self._draw_reward(canvas, REWARD_PLATE.moved(down=-rise))

    def _draw_goal(self, canvas: Canvas, row: Box, goal: Goal, since_landing: float) -> None:
        centre = row.at(row.height / 2, row.height / 2)
        was_held = goal in self.held_before
        has_landed = self._is_celebrated(goal) and since_landing >= 0
        if has_landed:
            draw_sparks(canvas, centre, SPARKS_RADIUS, since_landing, style.GOLD)
            draw_star(canvas, centre, pop_size(STAR_HEIGHT, since_landing))
        else:
            draw_star(canvas, centre, STAR_HEIGHT, was_held)
        room = row.width - WORDS_INDENT
        colour = style.GOLD if has_landed else style.WHITE
        canvas.text(
            goal_title(goal), row.at(WORDS_INDENT, GOAL_TITLE_Y), 24, colour, max_width=room
        )
        if was_held:
            note = _("Won before")
        elif self._is_celebrated(goal):
            note = _("New star!") if has_landed else ""
        else:
            note = _("Not this time")
        at = row.at(WORDS_INDENT, GOAL_NOTE_Y)
        colour = style.GREEN if has_landed and not was_held else style.MUTED
        canvas.text(note, at, style.SMALL_SIZE, colour, max_width=room / 2)
        progress = goal_progress(goal, self.tracker.values[goal])
        canvas.text(progress, (row.right, at[1]), style.SMALL_SIZE, style.CREAM, "midright")

    def _draw_reward(self, canvas: Canvas, plate: Box) -> None:
        """The one that has just been won, or else the next to win."""
        reward = self.new_rewards[-1] if self.new_rewards else self.tour.next_reward(self.stars)
        if reward is None or self.seconds_shown < STAR_GAP * (STARS_PER_EVENT + 1):
            return
        is_won = bool(self.new_rewards)
        canvas.plate(plate, style.RAISED, style.GOLD if is_won else "")
        centre = plate.at(plate.height / 2, plate.height / 2)
        draw_reward(canvas, reward, self.best_player.entrant, centre, plate.height - 2 * style.GAP)
        note = _("Won! It is in the paint shop.")
        if not is_won:
            note = stars_to_go(reward.stars - self.tour.count(self.stars))
        left = plate.height + style.GAP / 2
        room = plate.width - plate.height - style.PADDING
        colour = style.GOLD if is_won else style.CREAM
        canvas.heading(
            reward_title(reward), plate.at(left, REWARD_TITLE_Y), 26, colour, max_width=room
        )
        canvas.text(note, plate.at(left, REWARD_NOTE_Y), style.SMALL_SIZE, max_width=room)
