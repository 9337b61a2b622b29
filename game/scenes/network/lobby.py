"""The lobby: who is here, in which car, who is ready, and how friends can join."""

from concurrent.futures import Future
from functools import partial

from game.level.course import Course
from game.level.level import LevelError
from game.network.messages import Driver, Remove, Track
from game.network.setups import course_of, entrant_of
from game.scenes.menu import Menu
from game.scenes.menus.car_menu import FIRST_ROW, START_BUTTON
from game.scenes.network.link import Link
from game.scenes.network.race import NetworkRace
from game.scenes.network.words import contest_title
from game.translation import N_, _, ngettext
from game.tuning import HULLS, RACE
from game.ui import style
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.racing.cards import draw_hull, draw_map
from game.ui.racing.portraits import draw_portrait
from game.ui.racing.track_map import TrackOutline
from game.ui.racing.words import hull_title, track_title
from game.ui.scene import Scene, Transition, pop, push
from game.ui.widgets import Button, field_choice, rows
from game.view.renderer import Renderer

ANNOUNCING_STEPS = 10  # so that the lobby has said so before loading freezes it

TRACK_PLATE = Box(left=50, top=266, width=490, height=290)
TRACK_HEADING = (70, 294)
TRACK_NOTE = (70, 324)
MAP = Box(left=62, top=342, width=466, height=202)
INVITATION = Box(left=50, top=564, width=490, height=124)
CODE_COLUMN = Box(left=70, top=564, width=190, height=124)
ADDRESS_COLUMN = Box(left=276, top=564, width=250, height=124)
CAPTION_Y = 22  # these are measured from the top of a column
VALUE_Y = 64
FOOTNOTE_Y = 104
CODE_SIZE = 62

FIRST_PLAYER = Box(left=560, top=104, width=670, height=41)
ROW_GAP = 3
# These are measured from the left of a player's row.
FACE_X = 30
CAR_X = 74
NAME_X = 102
MAX_NAME_WIDTH = 200
HULL_X = 312
MARK = Box(left=420, top=6, width=126, height=29)
REMOVE_BUTTON = Box(left=554, top=3, width=113, height=35)
STATUS_PLATE = Box(left=560, top=638, width=670, height=50)


def _row(index: int) -> Box:
    return FIRST_PLAYER.moved(down=index * (FIRST_PLAYER.height + ROW_GAP))


class Lobby(Menu):
    """Every race starts from here and comes back here. Leaving it leaves the game."""

    title = N_("Lobby")

    def __init__(self, link: Link, race_menu: Scene | None = None) -> None:
        """The player who hosts has a `race_menu`, for changing what is raced."""
        super().__init__(link.game)
        self.link = link
        self.client = link.client
        self._race_menu = race_menu
        self._track: Track | None = None
        self._preview: Future[tuple[Course, TrackOutline]] | None = None
        self._renderer: Renderer | None = None  # the last race's, which a rematch borrows
        self._renderer_course: Course | None = None
        self._steps_announced = 0
        self._names: list[str] = []
        self._lay_out()

    def _lay_out(self) -> None:
        row = rows(*FIRST_ROW)
        link = self.link
        self._ready_button = Button(START_BUTTON, "", lambda: link.set_ready(not link.is_ready))
        car = field_choice(row(), _("Car"), link, "hull", list(HULLS), hull_title, self._change_car)
        self._leave_button = Button(style.BACK_BUTTON, _("Leave"), self._leave)
        self.items = [self._ready_button, car, self._leave_button]
        if self._race_menu is not None:
            self.items.append(Button(row(), _("Change the race…"), self._change_race))
            for index, name in enumerate(self._names):
                area = REMOVE_BUTTON.moved(*_row(index).at(0, 0))
                if name != link.name:
                    self.items.append(Button(area, _("Remove"), partial(self._remove, name)))
        self._label_ready_button()

    def _label_ready_button(self) -> None:
        self._ready_button.label = _("Wait, not yet!") if self.link.is_ready else _("I'm ready!")

    def _change_car(self) -> None:
        self.game.settings.hulls[0] = self.link.hull
        self.link.choose()

    def _change_race(self) -> Transition | None:
        self.link.set_ready(False)
        return None if self._race_menu is None else push(self._race_menu)

    def _remove(self, name: str) -> None:
        self.client.send(Remove(name))
        self.game.notify(_("{name} has been removed, and the code is new.").format(name=name))

    def _leave(self) -> Transition:
        self.link.close()
        return pop()

    def back(self) -> Transition | None:
        """One Esc too many should not end the game for everybody, so the first points at Leave."""
        if self.focused is self._leave_button:
            return self._leave()
        self.focus = self.items.index(self._leave_button)
        return None

    def step(self) -> Transition | None:
        if not self.link.is_open:
            return pop()
        if self.client.load is not None:
            self._steps_announced += 1
            return self._load() if self._steps_announced > ANNOUNCING_STEPS else None
        names = [player.name for player in self.client.roster.players]
        if names != self._names:
            self.game.mixer.play("menu_select" if len(names) > len(self._names) else "menu_back")
            if self.focused.label == _("Remove"):  # the rows have moved, so it means someone else
                self.focus = 0
            self._names = names
            self._lay_out()
        self._label_ready_button()
        self._follow_plan()
        return super().step()

    def _load(self) -> Transition | None:
        self._steps_announced = 0
        with self.link.closing_on_error():
            setup = self.client.next_setup()
            if setup.course is not self._renderer_course:
                self._renderer = None
            scene = NetworkRace(self.link, setup, self._renderer)
            self._renderer = scene.session.view.world.renderer
            self._renderer_course = setup.course
            return push(scene)
        return None

    @property
    def _round(self) -> int:
        """Of the cup, from 0. A finished cup starts again."""
        plan = self.client.plan
        return 0 if plan is None else len(self.client.roster.points) % len(plan.tracks)

    def _follow_plan(self) -> None:
        """The next track is planned in the background, so it is ready when the race is."""
        plan = self.client.plan
        if plan is not None and plan.tracks[self._round] != self._track:
            self._track = plan.tracks[self._round]
            self._preview = self.game.worker.submit(partial(_preview, self._track))

    def draw_page(self, canvas: Canvas) -> None:
        self._draw_track(canvas)
        self._draw_invitation(canvas)
        players = self.client.roster.players
        cars = 0 if self.client.plan is None else self.client.plan.cars
        for index in range(RACE.max_cars):
            if index < len(players):
                _draw_player(canvas, _row(index), players[index], self.link.name)
            elif index < cars:
                canvas.plate(_row(index))
                at = (FIRST_PLAYER.left + NAME_X, _row(index).centre_y)
                words = _("A rival, unless a friend joins")
                canvas.text(words, at, style.SMALL_SIZE, style.EDGE, face="Medium")
        canvas.plate(STATUS_PLATE, edge=style.CYAN)
        room = STATUS_PLATE.width - 2 * style.PADDING
        canvas.text(self._status(), STATUS_PLATE.centre, 22, style.WHITE, "center", max_width=room)

    def _status(self) -> str:
        roster = self.client.roster
        if self.client.load is not None:
            return _("Off we go!")
        if self.client.welcome is None:
            return _("Opening the lobby…")
        if roster.starts_in is not None:
            seconds = round(roster.starts_in)
            return ngettext(
                "Starting in {seconds} second, or when all are ready",
                "Starting in {seconds} seconds, or when all are ready",
                seconds,
            ).format(seconds=seconds)
        if self._race_menu is not None:
            return _("When your friends are here, say that you are ready")
        if any(player.is_leader for player in roster.players):
            return _("Waiting for the host to be ready")
        return _("Waiting for more players")

    def _draw_track(self, canvas: Canvas) -> None:
        canvas.plate(TRACK_PLATE)
        plan = self.client.plan
        if plan is None or self._preview is None or not self._preview.done():
            draw_map(canvas, MAP, None, "")
            return
        try:
            course, outline = self._preview.result()
        except LevelError as error:
            canvas.paragraph(error.cause, MAP, style.BODY_SIZE, style.ORANGE)
            return
        room = MAP.width - 2 * style.GAP
        canvas.heading(track_title(course.level), TRACK_HEADING, size=32, max_width=room)
        laps = plan.laps or course.level.laps
        if plan.cup is not None:
            note = _("{cup}: race {number} of {races}")
            note = note.format(cup=_(plan.cup), number=self._round + 1, races=len(plan.tracks))
        elif plan.mode == "race":
            note = ngettext("{count} lap", "{count} laps", laps).format(count=laps)
        else:
            note = contest_title(plan.mode)
        canvas.text(note, TRACK_NOTE, style.HINT_SIZE, style.CYAN, max_width=room)
        draw_map(canvas, MAP, outline, course.level.theme)

    def _draw_invitation(self, canvas: Canvas) -> None:
        hosting = self.link.hosting
        addresses = [self.client.address] if hosting is None else hosting.addresses
        canvas.plate(INVITATION, edge=style.GOLD)
        for column, caption, value, size in (
            (CODE_COLUMN, _("CODE"), self.client.roster.code.upper(), CODE_SIZE),
            (ADDRESS_COLUMN, _("ADDRESS"), str(addresses[0]), style.HEADING_SIZE),
        ):
            room = column.width
            at = column.at(0, CAPTION_Y)
            canvas.text(caption, at, style.TINY_SIZE, style.CREAM, face="Bold", max_width=room)
            canvas.heading(value, column.at(0, VALUE_Y), size, style.GOLD, max_width=room)
        if others := addresses[1:]:  # a computer may be on several networks
            words = _("or {addresses}").format(addresses=", ".join(map(str, others)))
            room = INVITATION.width - 2 * style.PADDING
            at = (ADDRESS_COLUMN.right, ADDRESS_COLUMN.top + FOOTNOTE_Y)
            canvas.text(words, at, style.TINY_SIZE, style.MUTED, "midright", max_width=room)


def _preview(track: Track) -> tuple[Course, TrackOutline]:
    course = course_of(track)
    return course, TrackOutline.of(course)


def _draw_player(canvas: Canvas, row: Box, player: Driver, own_name: str) -> None:
    entrant = entrant_of(player)
    canvas.plate(row, style.RAISED, edge=style.WHITE if player.name == own_name else "")
    middle = row.height / 2
    draw_portrait(canvas, entrant, row.at(FACE_X, middle), row.height - ROW_GAP)
    draw_hull(canvas, entrant.hull, entrant.colour, row.at(CAR_X, middle), row.height - style.GAP)
    canvas.text(player.name, row.at(NAME_X, middle), size=23, max_width=MAX_NAME_WIDTH)
    hull = hull_title(player.hull)
    room = MARK.left - HULL_X - style.GAP
    canvas.text(hull, row.at(HULL_X, middle), style.HINT_SIZE, style.MUTED, max_width=room)
    mark = MARK.moved(row.left, row.top)
    words, fill, colour = _("Choosing…"), style.INK, style.MUTED
    if not player.is_here:
        words, colour = _("Away"), style.ORANGE
    elif player.is_ready:
        words, fill, colour = _("Ready"), style.GREEN, style.INK
    canvas.plate(mark, fill)
    room = mark.width - 2 * style.GAP
    canvas.text(words, mark.centre, style.SMALL_SIZE, colour, "center", face="Bold", max_width=room)
    if player.is_leader:
        centre = REMOVE_BUTTON.moved(row.left, row.top).centre
        room = REMOVE_BUTTON.width
        canvas.text(_("Host"), centre, style.SMALL_SIZE, style.CYAN, "center", max_width=room)
