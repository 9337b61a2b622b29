"""The results of a network race, which are the host's, and a network cup's standings."""

import pygame

from game.entities.hover_car import Entrant, HoverCar
from game.modes.cup import cup_standings
from game.scenes.menu import Menu
from game.scenes.menus.cups import draw_tie_note
from game.scenes.network.link import Link
from game.scenes.network.session import NetworkSession
from game.scenes.race.finish.results import BUTTON_ROW, Results
from game.translation import _, ngettext
from game.ui import style
from game.ui.canvas import Canvas
from game.ui.racing.celebration import draw_confetti
from game.ui.racing.podium import TABLE, draw_podium, draw_table
from game.ui.racing.words import driver_name
from game.ui.scene import Transition, pop, replace
from game.ui.widgets import Action, Button

NEWS_RIGHT = (BUTTON_ROW.right, 692)
STANDINGS_BUTTON = BUTTON_ROW._replace(width=480)


def _draw_news(canvas: Canvas, link: Link) -> None:
    """What the others are doing, for a player who is still reading."""
    roster = link.client.roster
    ready = sum(player.is_ready for player in roster.players)
    if not link.is_open or not (ready or roster.starts_in):
        return
    if roster.starts_in is None:
        words = ngettext("{count} player is ready", "{count} players are ready", ready)
        words = words.format(count=ready)
    else:
        seconds = round(roster.starts_in)
        words = ngettext("Next race in {count} second", "Next race in {count} seconds", seconds)
        words = words.format(count=seconds)
    canvas.text(words, NEWS_RIGHT, style.BODY_SIZE, style.GREEN, "midright", max_width=TABLE.width)


class NetworkResults(Results):
    """It stays even if the host goes, so that the replay can still be saved."""

    session: NetworkSession

    def __init__(self, link: Link, session: NetworkSession) -> None:
        self.link = link
        self.cup = link.client.plan.cup if link.client.plan else None
        self.rounds = link.client.roster.points if self.cup else ()
        session.recording = session.joined.recording()
        super().__init__(session, restart=lambda: self)

    @property
    def is_still(self) -> bool:
        return False

    def choices(self) -> list[tuple[str, Action]]:
        ends = (self.race_again, self.back)
        replay = [(label, action) for label, action in super().choices() if action not in ends]
        if self.rounds:
            return [(_("Continue"), self.back), *replay]
        return [(_("Rematch"), self.race_again), *replay, (_("Back to the lobby"), self.back)]

    def race_again(self) -> Transition:
        self.link.set_ready(True)
        return pop()

    def back(self) -> Transition | None:
        if self.cup is None or not self.rounds:
            return pop()
        entrants = list(self.session.race.setup.entrants)
        return replace(NetworkStandings(self.link, self.cup, entrants))

    def step(self) -> Transition | None:
        super().step()
        return pop() if self.link.client.load is not None else None

    @property
    def best_player(self) -> HoverCar:
        return self.session.players[0]

    @property
    def place(self) -> int | None:
        return None if self.session.joined.car is None else super().place

    def _own_headline(self) -> str | None:
        return None if self.session.joined.car is None else super()._own_headline()

    def headings(self) -> list[str]:
        return [*super().headings(), _("POINTS")] if self.rounds else super().headings()

    def columns(self, car: HoverCar) -> list[str]:
        if not self.rounds:
            return super().columns(car)
        return [*super().columns(car), f"+{self.rounds[-1].get(car.entrant.name, 0)}"]

    def draw_page(self, canvas: Canvas) -> None:
        super().draw_page(canvas)
        _draw_news(canvas, self.link)


class NetworkStandings(Menu):
    """The points of everyone who was in the latest round."""

    def __init__(self, link: Link, cup: str, entrants: list[Entrant]) -> None:
        super().__init__(link.game)
        self.link = link
        self.cup = cup
        rounds = link.client.roster.points
        self.races_done = len(rounds)
        self.races = len(link.client.plan.tracks) if link.client.plan else 0
        by_name = {entrant.name: entrant for entrant in entrants}
        totals = dict(cup_standings(rounds))
        totals |= {name: 0 for name in by_name if name not in totals}
        self.standings = [
            (by_name[name], points) for name, points in totals.items() if name in by_name
        ]
        self._seconds_shown = 0.0
        if self.is_final:
            self.items = [Button(STANDINGS_BUTTON, _("Back to the lobby"), pop)]
        else:
            ready = Button(STANDINGS_BUTTON, _("Ready for the next race"), self._ready)
            self.items = [ready, self.back_button()]

    @property
    def is_final(self) -> bool:
        return self.races_done >= self.races

    def enter(self) -> None:
        super().enter()
        if self.is_final:
            self.game.mixer.play("trophy")

    def _ready(self) -> Transition:
        self.link.set_ready(True)
        return pop()

    def step(self) -> Transition | None:
        return pop() if self.link.client.load is not None else super().step()

    def animate(self, seconds: float, blend: float) -> None:
        super().animate(seconds, blend)
        self._seconds_shown += seconds

    def title_text(self) -> str:
        cup = _(self.cup)
        if not self.is_final:
            title = _("{cup}: after race {number} of {races}")
            return title.format(cup=cup, number=self.races_done, races=self.races)
        winner, _points = self.standings[0]
        return _("{driver} wins the {cup}").format(driver=driver_name(winner), cup=cup)

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        if self.is_final and self.standings[0][0].name == self.link.name:
            draw_confetti(Canvas(surface), self._seconds_shown)

    def draw_page(self, canvas: Canvas) -> None:
        table = [(entrant, [str(points)]) for entrant, points in self.standings]
        draw_table(canvas, [_("POINTS")], table, nemesis=None)
        draw_podium(canvas, [entrant for entrant, _points in self.standings], self._seconds_shown)
        draw_tie_note(canvas, self.standings)
        _draw_news(canvas, self.link)
