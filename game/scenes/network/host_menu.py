"""Choosing what a hosted game is to race, before its lobby opens or from there."""

from game.drivers.skill import SKILLS
from game.level.level import LevelError
from game.modes.cup import CUPS
from game.network.addresses import NetworkError, connect
from game.network.hosting.host_process import Hosting
from game.network.joining.client import Client, hello_from
from game.network.messages import MODE_NAMES, Plan
from game.network.setups import course_of, track_of
from game.scenes.game import Game
from game.scenes.menus.car_menu import CAR_CARD, FIRST_ROW, START_BUTTON
from game.scenes.menus.race_menu import DESCRIPTION, LAP_CHOICES, MAP, QuickRaceMenu
from game.scenes.network.link import Link
from game.scenes.network.lobby import Lobby
from game.scenes.network.named_menu import NamedMenu
from game.scenes.network.words import contest_title
from game.scenes.track_list import Preview
from game.translation import _
from game.tuning import RACE
from game.ui import style
from game.ui.canvas import Canvas
from game.ui.racing.cards import draw_map
from game.ui.racing.words import difficulty_title, track_title
from game.ui.scene import Transition, pop, push
from game.ui.widgets import Button, field_choice, rows

CONTESTS = (*MODE_NAMES, *CUPS)
USUAL_DIFFICULTY = "normal"  # in place of Matched, which suits only one player's pace
ADVICE = CAR_CARD.grown(-style.PADDING, -style.PADDING)


class HostMenu(NamedMenu, QuickRaceMenu):
    """It opens a lobby. When it is visited from that lobby, it changes what is to be raced."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        settings = game.settings
        self.link: Link | None = None
        self.contest = CONTESTS[0]
        self.difficulty = settings.difficulty if settings.difficulty in SKILLS else USUAL_DIFFICULTY
        self.cars = RACE.default_cars

    @property
    def is_hosting(self) -> bool:
        return self.link is not None and self.link.is_open

    @property
    def preview(self) -> Preview:
        if self.contest in CUPS:
            return self.game.tracks.preview(CUPS[self.contest].tracks[0])
        return super().preview

    def title_text(self) -> str:
        return _("Change the race") if self.is_hosting else _("Host a game")

    def lay_out(self) -> None:
        settings = self.game.settings
        row = rows(*FIRST_ROW)
        label = _("Back to the lobby") if self.is_hosting else _("Open the lobby")
        self.items = [Button(START_BUTTON, label, self.start)]
        if not self.is_hosting:
            self.items.append(self.name_field(row()))
        contest = field_choice(
            row(), _("Contest"), self, "contest", CONTESTS, contest_title, self.lay_out
        )
        self.items.append(contest)
        if self.contest not in CUPS:
            self.items += [self.track_choice(row()), self.direction_choice(row())]
        if self.contest != "elimination":
            laps = field_choice(row(), _("Laps"), settings, "laps", LAP_CHOICES, self._laps_text)
            self.items.append(laps)
        self.items += [
            field_choice(row(), _("Cars"), self, "cars", range(2, RACE.max_cars + 1), str),
            field_choice(row(), _("Rivals"), self, "difficulty", list(SKILLS), difficulty_title),
            self.weapons_choice(row()),
            self.back_button(),
        ]

    def _plan(self) -> Plan:
        """Raises LevelError, so that the host is never given a track that cannot be raced."""
        settings = self.game.settings
        cup = self.contest if self.contest in CUPS else None
        if cup is None:
            tracks = [track_of(settings.track, self._direction.is_reversed)]
        else:
            tracks = [track_of(name) for name in CUPS[cup].tracks]
        course_of(tracks[0])
        mode = MODE_NAMES[0] if cup else self.contest
        laps = settings.laps or None
        return Plan(
            tuple(tracks), cup, mode, laps, self.cars, self.difficulty, weapons=settings.weapons
        )

    def start(self) -> Transition | None:
        self.game.save()
        try:
            plan = self._plan()
            if self.link is not None and self.is_hosting:
                self.link.client.send(plan)
                return pop()
            self.link = self._open(plan)
        except (LevelError, NetworkError) as error:
            self.game.notify(str(error))
            return None
        self.focus = 0
        return push(Lobby(self.link, race_menu=self))

    def _open(self, plan: Plan) -> Link:
        settings = self.game.settings
        hosting = Hosting(plan, settings.name)
        hello = hello_from(settings.name, settings.colour, hosting.leader_key)
        try:
            return Link(self.game, Client(connect(hosting.own_address), hello), hosting)
        except NetworkError:
            hosting.close()
            raise

    def draw_page(self, canvas: Canvas) -> None:
        preview = self.preview
        words = preview.refusal
        title = track_title(preview.level)
        if self.contest in CUPS:
            levels = [self.game.tracks.preview(name).level for name in CUPS[self.contest].tracks]
            words = "  ·  ".join(map(track_title, levels))
            title = contest_title(self.contest)
        self.draw_preview_plate(canvas, title)
        draw_map(canvas, MAP, preview.outline, preview.level.theme)
        canvas.paragraph(words, DESCRIPTION, style.NOTE_SIZE, style.CREAM)
        canvas.plate(CAR_CARD)
        advice = _(
            "Friends on your network choose “Join a game”, and type the code that the lobby shows. "
            "Rivals fill the rest of the grid. If your computer asks whether to let the game "
            "use the network, say yes."
        )
        canvas.paragraph(advice, ADVICE, style.BODY_SIZE, style.CREAM)
