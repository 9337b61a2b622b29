"""Every track as a card with its map: the shipped ones, and the player's own."""

from functools import lru_cache
from random import getrandbits

from game.editor.model.generator import generate_level
from game.level.format.writer import level_text
from game.scenes.game import Game
from game.scenes.menus.file_lists import RemovalList
from game.scenes.paged_menu import PagedMenu
from game.scenes.track_list import Preview
from game.storage.atomic import write_atomically
from game.storage.home import files_in, levels_folder, random_track_path
from game.translation import N_, _
from game.tuning import METRES_PER_UNIT
from game.ui import style
from game.ui.box import Box
from game.ui.canvas import Area, Canvas
from game.ui.racing.cards import draw_map, draw_medal
from game.ui.racing.track_map import TrackMap
from game.ui.racing.words import track_title
from game.ui.scene import Transition, pop, push
from game.ui.widgets import Button
from game.view.themes import THEMES

# Cards run down the columns, so that each cup has a column to itself. The last column is for
# the tracks outside the cups and the random card.
COLUMNS = 7
ROWS = 4
FIRST_CARD = Box(left=50, top=96, width=161, height=124)
# These are measured from the top left corner of a card.
CARD_PICTURE = Box(left=4, top=4, width=153, height=90)
CARD_NAME = (10, 109)
MAX_NAME_WIDTH = 141
NOTE_ICON = (139, 22)
MEDAL_CENTRE = (141, 24)
ADVICE_PLATE = Box(left=50, top=626, width=1180, height=82)
ADVICE = Box(left=68, top=633, width=1144, height=72)

RANDOM = ""  # stands for the random card, between the shipped tracks and the player's own
SEED_BITS = 32


def describe(preview: Preview, reverse_refusal: str = "") -> str:
    """A track's theme and length and any notes on its file, or else why it was refused."""
    if preview.outline is None:
        return preview.refusal
    theme = _(THEMES[preview.level.theme].title)
    metres = f"{preview.length * METRES_PER_UNIT:,.0f}"
    lines = [_("{theme}, {metres} m a lap").format(theme=theme, metres=metres)]
    notes = [reverse_refusal, *preview.notes]
    lines += [_("Note: {note}").format(note=note) for note in notes if note]
    return "\n".join(lines)


def _draw_card(canvas: Canvas, card: Box, name: str, has_focus: bool) -> Box:
    """Draws the plate and the name. Gives the area that is left for a picture."""
    canvas.plate(card, style.GOLD if has_focus else style.RAISED)
    colour = style.INK if has_focus else style.WHITE
    canvas.text(name, card.at(*CARD_NAME), style.SMALL_SIZE, colour, max_width=MAX_NAME_WIDTH)
    return CARD_PICTURE.moved(card.left, card.top)


class TrackCard(Button):
    """A track's map and name, with its best medal or a warning about its file."""

    def __init__(self, area: Area, game: Game, track: str, reverse: bool) -> None:
        super().__init__(area, track, self._choose)
        self.game = game
        self.track = track
        self.reverse = reverse
        self.shows_map = False
        self._make_map = lru_cache(maxsize=1)(TrackMap)  # its own, which goes when the page does

    def _choose(self) -> Transition:
        self.game.settings.track = self.track
        return pop()

    def draw(self, canvas: Canvas, has_focus: bool) -> None:
        card = Box(*self.area)
        name = track_title(self.game.tracks.preview(self.track).level)
        picture = _draw_card(canvas, card, name, has_focus)
        preview = self.game.tracks.preview(self.track, self.reverse)
        outline = preview.outline if self.shows_map else None
        draw_map(canvas, picture, outline, preview.level.theme, self._make_map)
        if preview.refusal:
            canvas.icon("warning", picture.centre, height=48, colour=style.ORANGE)
        elif preview.notes:
            canvas.icon("warning", card.at(*NOTE_ICON), height=22, colour=style.CREAM)
        elif medal := self.game.records.medal(preview.level):
            draw_medal(canvas, card.at(*MEDAL_CENTRE), height=34, medal=medal)


class RandomCard(Button):
    """Generates a new track, saves it and chooses it."""

    def __init__(self, area: Area, game: Game) -> None:
        super().__init__(area, _("Random track"), self._generate)
        self.game = game

    def _generate(self) -> Transition | None:
        level = generate_level(getrandbits(SEED_BITS))
        path = random_track_path()
        try:
            write_atomically(path, level_text(level).encode())
        except OSError as error:
            self.game.notify_not_saved(path, error)
            return None
        self.game.settings.track = str(path)
        return pop()

    def draw(self, canvas: Canvas, has_focus: bool) -> None:
        picture = _draw_card(canvas, Box(*self.area), self.label, has_focus)
        canvas.plate(picture, style.INK)
        canvas.heading("?", picture.centre, size=72, colour=style.CYAN, anchor="center")


class TrackPicker(PagedMenu):
    """Pages of cards. Choosing one puts its track in the settings, and goes back."""

    title = N_("Tracks")
    is_for_racing = True  # so it offers a random track, and to remove tracks

    def __init__(self, game: Game) -> None:
        super().__init__(game, COLUMNS * ROWS)
        self.tracks: list[str] = []

    def enter(self) -> None:
        super().enter()
        self.tracks = self.game.tracks.tracks()
        self.extra = None
        if self.is_for_racing:
            self.tracks.insert(len(self.game.tracks.shipped), RANDOM)
            if own := files_in(levels_folder()):
                self.extra = _("Remove tracks…"), lambda: push(RemovalList(self.game, own))
        chosen = self.game.settings.track
        focused = self.tracks.index(chosen) if chosen in self.tracks else 0
        self.list_entries(len(self.tracks), focused)

    def animate(self, seconds: float, blend: float) -> None:
        """A map is slow to draw for the first time, so one more appears in each frame."""
        super().animate(seconds, blend)
        if isinstance(self.focused, TrackCard) and self.focused.reverse:
            self.game.tracks.check_reverse(self.focused.track)
        for card in self.items:
            if isinstance(card, TrackCard) and not card.shows_map:
                card.shows_map = True
                break

    def entry(self, index: int, place: int) -> Button:
        column, row = divmod(place, ROWS)
        across = column * (FIRST_CARD.width + style.GAP)
        down = row * (FIRST_CARD.height + style.GAP)
        area = FIRST_CARD.moved(across, down)
        track = self.tracks[index]
        if track == RANDOM:
            return RandomCard(area, self.game)
        return TrackCard(area, self.game, track, self.is_for_racing and self.game.settings.reverse)

    def draw_page(self, canvas: Canvas) -> None:
        card = self.focused
        lines = []
        colour = style.WHITE
        is_random = isinstance(card, RandomCard)
        if isinstance(card, TrackCard):
            preview = self.game.tracks.preview(card.track)
            lines.append(describe(preview, self.game.tracks.reverse_refusal(card.track)))
            colour = style.ORANGE if preview.refusal else style.WHITE
            is_random = card.track == str(random_track_path())
        elif is_random:
            lines.append(_("Makes a new circuit, in place of the last random one."))
        if is_random:
            lines.append(
                _("To keep a random track for good, open it in the track editor and save it.")
            )
        adding = _("Add tracks by putting them in {folder}, or drop one on this window.")
        lines.append(adding.format(folder=levels_folder()))
        canvas.plate(ADVICE_PLATE)
        canvas.paragraph("\n".join(lines).strip(), ADVICE, style.NOTE_SIZE, colour)
