"""The player's own page: their name and colour, and all that they have won and done."""

from functools import partial

from game.input.devices import InputEvent
from game.modes.cup import CUPS
from game.modes.matching import DIFFICULTIES
from game.modes.time_trial import MEDAL_ALLOWANCES
from game.race.livery import MAX_NAME_LENGTH, tidy_name
from game.race.setup import PLAYER_COLOURS
from game.scenes.game import Game
from game.scenes.menu import Menu
from game.storage.days import today
from game.storage.settings import SPEED_UNITS
from game.storage.tour_progress import TourProgress
from game.tour.tour import load_tour
from game.translation import N_, _
from game.tuning import HULLS, KMH_PER_UNIT_SPEED
from game.ui import style
from game.ui.box import Box, box_round
from game.ui.canvas import Canvas
from game.ui.racing.cards import draw_help_mark, draw_hull, draw_medal
from game.ui.racing.words import difficulty_title, driver_name, medal_title, ordinal, track_title
from game.ui.scene import Transition
from game.ui.text_field import TextField
from game.ui.widgets import Button

COLOURS = (*PLAYER_COLOURS, "#b47bff", "#ff6fc0", "#ff9430", "#f2f4ff")

# The car, name, colours and totals run down the left.
CAR_PLATE = Box(left=50, top=104, width=350, height=140)
CAR_HEIGHT = 116
NAME_FIELD = Box(left=50, top=252, width=350, height=44)
NAME_LABEL_WIDTH = 96
FIRST_SWATCH = Box(left=50, top=304, width=350 / len(COLOURS), height=42)
SWATCH_INSET = 7
TOTALS_PLATE = Box(left=50, top=354, width=350, height=334)
FIRST_TOTAL = Box(left=70, top=364, width=310, height=26.2)
MAX_FIGURE_WIDTH = 104

# On the right is a row for each cup: its trophy, and then the medals of its tracks.
CABINET = Box(left=420, top=104, width=810, height=584)
FIRST_COUNT = Box(left=444, top=116, width=191, height=56)
COUNT_MEDAL_HEIGHT = 46
COUNT_INDENT = 48
FIRST_SHELF = Box(left=436, top=182, width=778, height=73)
SHELF_GAP = 5
TROPHY_X = 36
TROPHY_HEIGHT = 56
CUP_NAME_X = 70
CUP_WIDTH = 242  # the medals follow
LINE_OFFSET = 12  # of a cup's name and its result, above and below the middle of the shelf
MEDAL_DROP = 27
MEDAL_HEIGHT = 42
TRACK_NAME_DROP = 60
KEY_MARK = (452, 666)
KEY_LEFT = (470, 666)


class Swatch(Button):
    """A patch of paint, with a white frame while the car wears it."""

    def __init__(self, game: Game, area: Box, colour: str) -> None:
        super().__init__(area, "", partial(setattr, game.settings, "colour", colour))
        self.game = game
        self.colour = colour

    def draw(self, canvas: Canvas, has_focus: bool) -> None:
        box = Box(*self.area)
        is_worn = self.colour == self.game.settings.colour
        canvas.plate(box, style.GOLD if has_focus else style.RAISED, cut=0)
        patch = box.grown(-SWATCH_INSET, -SWATCH_INSET)
        canvas.plate(patch, self.colour, style.INK, cut=SWATCH_INSET)
        if is_worn:
            canvas.plate(
                box_round(box.centre, SWATCH_INSET * 2, SWATCH_INSET * 2), style.INK, cut=4
            )


class Profile(Menu):
    """The name is kept as it is typed, so no way of leaving loses it."""

    title = N_("Your page")

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        settings = game.settings
        self.field = TextField(
            NAME_FIELD, _("Name"), settings.name, MAX_NAME_LENGTH, self._focus_on_colour
        )
        self.field.label_width = NAME_LABEL_WIDTH
        swatches = [
            Swatch(game, FIRST_SWATCH.moved(across=FIRST_SWATCH.width * column), colour)
            for column, colour in enumerate(COLOURS)
        ]
        self.items = [self.field, *swatches, self.back_button()]
        if settings.name:  # a stray key should not wipe it
            self._focus_on_colour()
        self._medals: dict[str, tuple[str | None, bool]] = {}  # by track, with whether helped
        self._totals = _totals(game)
        self._places = game.records.places()
        self._unaided_places = game.records.places(with_help=False)

    def _focus_on_colour(self) -> None:
        """On the swatch of the colour that is worn. The swatches follow the name field."""
        colour = self.game.settings.colour
        self.focus = 1 + (COLOURS.index(colour) if colour in COLOURS else 0)

    def title_text(self) -> str:
        (entrant,) = self.game.settings.local_players()
        return driver_name(entrant) if entrant.nickname else super().title_text()

    @property
    def takes_text(self) -> bool:
        return self.focused is self.field

    def handle(self, input_event: InputEvent) -> Transition | None:
        if self.takes_text and self.field.takes(input_event.event):
            self.game.settings.name = tidy_name(self.field.text)
            return None
        return super().handle(input_event)

    def leave(self) -> None:
        self.game.save()

    def draw_page(self, canvas: Canvas) -> None:
        settings = self.game.settings
        canvas.plate(CAR_PLATE, edge=settings.colour)
        draw_hull(canvas, HULLS[settings.hulls[0]], settings.colour, CAR_PLATE.centre, CAR_HEIGHT)
        self._draw_totals(canvas)
        canvas.plate(CABINET)
        for row, cup in enumerate(CUPS):
            shelf = FIRST_SHELF.moved(down=(FIRST_SHELF.height + SHELF_GAP) * row)
            canvas.plate(shelf, style.RAISED)
            self._draw_trophy(canvas, shelf, cup)
            self._draw_medals(canvas, shelf, CUPS[cup].tracks)
        self._draw_counts(canvas)
        self._draw_key(canvas)

    def _draw_totals(self, canvas: Canvas) -> None:
        canvas.plate(TOTALS_PLATE)
        room = FIRST_TOTAL.width - MAX_FIGURE_WIDTH
        for index, (label, figure) in enumerate(self._totals):
            row = FIRST_TOTAL.moved(down=FIRST_TOTAL.height * index)
            left, right = (row.left, row.centre_y), (row.right, row.centre_y)
            canvas.text(label, left, style.SMALL_SIZE, style.MUTED, max_width=room)
            canvas.text(figure, right, anchor="midright", size=20, max_width=MAX_FIGURE_WIDTH)

    def _draw_trophy(self, canvas: Canvas, shelf: Box, cup: str) -> None:
        """For the best place and, of equal places, the one that comes last of the difficulties."""
        entered = [each for each in reversed(DIFFICULTIES) if (cup, each) in self._places]
        centre = (shelf.left + TROPHY_X, shelf.centre_y)
        paint = style.EDGE
        result = _("Not finished yet")
        is_assisted = False
        if entered:
            difficulty = min(entered, key=lambda each: self._places[cup, each])
            place = self._places[cup, difficulty]
            paint = style.PLACE_COLOURS.get(place, style.EDGE)
            words = _("{difficulty}: {place}")
            result = words.format(difficulty=difficulty_title(difficulty), place=ordinal(place))
            is_assisted = place != self._unaided_places.get((cup, difficulty))
        canvas.picture("ui/trophy", centre, TROPHY_HEIGHT, paint)
        if is_assisted:
            draw_help_mark(canvas, centre, TROPHY_HEIGHT)
        left = shelf.left + CUP_NAME_X
        room = CUP_WIDTH - CUP_NAME_X
        canvas.heading(_(cup), (left, shelf.centre_y - LINE_OFFSET), size=22, max_width=room)
        at = (left, shelf.centre_y + LINE_OFFSET)
        canvas.text(result, at, style.TINY_SIZE, style.MUTED, max_width=room)

    def _draw_medals(self, canvas: Canvas, shelf: Box, tracks: tuple[str, ...]) -> None:
        width = (shelf.width - CUP_WIDTH) / len(tracks)
        for column, track in enumerate(tracks):
            x = shelf.left + CUP_WIDTH + width * (column + 0.5)
            medal, is_assisted = self._medal_of(track)
            draw_medal(canvas, (x, shelf.top + MEDAL_DROP), MEDAL_HEIGHT, medal, is_assisted)
            name = track_title(self.game.tracks.preview(track).level)
            at = (x, shelf.top + TRACK_NAME_DROP)
            colour = style.WHITE if medal else style.MUTED
            canvas.text(name, at, style.TINY_SIZE, colour, "center", max_width=width - style.GAP)

    def _medal_of(self, track: str) -> tuple[str | None, bool]:
        """It is looked up once, as soon as the track has been read in the background."""
        preview = self.game.tracks.preview(track)
        if track not in self._medals and preview.outline is not None:
            medal = self.game.records.medal(preview.level)
            unaided = self.game.records.medal(preview.level, with_help=False)
            self._medals[track] = medal, medal != unaided
        return self._medals.get(track, (None, False))

    def _draw_counts(self, canvas: Canvas) -> None:
        won = [medal for medal, _is_assisted in self._medals.values()]
        for column, medal in enumerate(MEDAL_ALLOWANCES):
            box = FIRST_COUNT.moved(across=FIRST_COUNT.width * column)
            draw_medal(
                canvas, (box.left + COUNT_INDENT / 2, box.centre_y), COUNT_MEDAL_HEIGHT, medal
            )
            words = _("{medal}: {count}").format(medal=medal_title(medal), count=won.count(medal))
            at = (box.left + COUNT_INDENT, box.centre_y)
            room = box.width - COUNT_INDENT
            canvas.heading(words, at, 24, style.MEDAL_COLOURS[medal], max_width=room)

    def _draw_key(self, canvas: Canvas) -> None:
        was_helped = any(is_assisted for _medal, is_assisted in self._medals.values())
        words = _("Medals come from time trials, and trophies from cups.")
        if was_helped or self._places != self._unaided_places:
            draw_help_mark(canvas, KEY_MARK)
            words = _("Won with help")
        room = FIRST_SHELF.right - KEY_LEFT[0]
        canvas.text(words, KEY_LEFT, style.NOTE_SIZE, style.MUTED, max_width=room)


def _tour_stars(game: Game) -> str:
    """The game's own stars are not read from the disk until the tour's map is opened."""
    tour = load_tour()
    saved = TourProgress()
    saved.load()
    return f"{tour.count(saved.stars | game.tour_progress.stars)} / {tour.max_stars}"


def _totals(game: Game) -> list[tuple[str, str]]:
    """Each label, and its figure."""
    totals = game.records.totals()
    units = game.settings.units
    kilometres = totals.metres / 1000
    distance = kilometres * SPEED_UNITS[units] / KMH_PER_UNIT_SPEED  # in miles, for mph
    distance_words = _("{distance} mi") if units == "mph" else _("{distance} km")
    hours, minutes = divmod(totals.seconds // 60, 60)
    streaks = {"days": game.records.streak(today()), "best": game.records.longest_streak()}
    return [
        (_("Tour stars"), _tour_stars(game)),
        (_("Races"), str(totals.races)),
        (_("Wins"), str(totals.wins)),
        (_("Podiums"), str(totals.podiums)),
        (_("Time trials"), str(totals.trials)),
        (_("Distance"), distance_words.format(distance=f"{distance:.1f}")),
        (_("Time driven"), _("{hours} h {minutes} min").format(hours=hours, minutes=minutes)),
        (_("Slings"), str(totals.slings)),
        (_("Perfect slings"), str(totals.perfect_slings)),
        (_("Best chain"), str(totals.best_chain)),
        (_("Tows"), str(totals.tows)),
        (_("Daily streak"), _("{days} (best {best})").format(**streaks)),
    ]
