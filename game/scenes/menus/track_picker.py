"""Every track as a card with its map: the shipped ones, and the player's own."""

from random import getrandbits

from game.editor.model.generator import generate_level
from game.level.format.writer import level_text
from game.scenes.game import Game
from game.scenes.menus.file_lists import RemovalList
from game.scenes.paged_menu import PagedMenu
from game.scenes.track_list import Preview
from game.storage.atomic import write_atomically
from game.storage.home import files_in, levels_folder, random_track_path
from game.tuning import METRES_PER_UNIT
from game.ui import style
from game.ui.canvas import Area, Canvas
from game.ui.cards import draw_map
from game.ui.scene import Transition, pop, push
from game.ui.widgets import Button
from game.view.themes import THEMES

COLUMNS, ROWS = 6, 4  # cards run down the columns, so that each cup has a column to itself
CARD_WIDTH, CARD_HEIGHT, GAP = 190, 124, 8
RANDOM = ""  # stands for the random card, between the shipped tracks and the player's own


def describe(preview: Preview) -> str:
    if preview.outline is None:
        return preview.refusal
    metres = preview.length * METRES_PER_UNIT
    facts = f"{THEMES[preview.level.theme].title}, {metres:,.0f} m a lap"
    return "\n".join([facts, *(f"Note: {note}" for note in preview.notes)])


class TrackCard(Button):
    def __init__(self, area: Area, game: Game, track: str) -> None:
        super().__init__(area, track, self._choose)
        self.game, self.track = game, track
        self.shows_map = False

    def _choose(self) -> Transition:
        self.game.settings.track = self.track
        return pop()

    def draw(self, canvas: Canvas, has_focus: bool) -> None:
        left, top, width, height = self.area
        preview = self.game.tracks.preview(self.track)
        level = preview.level
        canvas.plate(self.area, style.GOLD if has_focus else style.RAISED)
        outline = preview.outline if self.shows_map else None
        draw_map(canvas, (left + 4, top + 4, width - 8, height - 34), outline, level.theme)
        colour = style.INK if has_focus else style.WHITE
        canvas.text(level.name, (left + 10, top + height - 15), 18, colour, max_width=width - 20)
        if preview.refusal:
            canvas.icon("warning", (left + width / 2, top + 48), 48, style.ORANGE)
        elif preview.notes:
            canvas.icon("warning", (left + width - 22, top + 22), 22, style.CREAM)
        elif medal := self.game.records.medal(level):
            canvas.picture(
                "ui/medal", (left + width - 20, top + 24), 34, style.MEDAL_COLOURS[medal]
            )


class RandomCard(Button):
    def __init__(self, area: Area, game: Game) -> None:
        super().__init__(area, "Random track", self._generate)
        self.game = game

    def _generate(self) -> Transition | None:
        level, path = generate_level(getrandbits(32)), random_track_path()
        try:
            write_atomically(path, level_text(level).encode())
        except OSError as error:
            self.game.notify_not_saved(path, error)
            return None
        self.game.settings.track = str(path)
        return pop()

    def draw(self, canvas: Canvas, has_focus: bool) -> None:
        left, top, width, height = self.area
        canvas.plate(self.area, style.GOLD if has_focus else style.RAISED)
        canvas.plate((left + 4, top + 4, width - 8, height - 34), style.INK)
        canvas.heading("?", (left + width / 2, top + 49), 72, style.CYAN, "center")
        colour = style.INK if has_focus else style.WHITE
        canvas.text(self.label, (left + 10, top + height - 15), 18, colour)


class TrackPicker(PagedMenu):
    title = "Tracks"
    is_for_racing = True  # so it offers a random track, and to remove tracks

    def __init__(self, game: Game) -> None:
        super().__init__(game, COLUMNS * ROWS)
        self.tracks: list[str] = []

    def enter(self) -> None:
        super().enter()
        self.tracks, chosen = self.game.tracks.tracks(), self.game.settings.track
        own, self.extra = files_in(levels_folder()), None
        if self.is_for_racing:
            self.tracks.insert(len(self.game.tracks.shipped), RANDOM)
            if own:
                self.extra = "Remove tracks…", lambda: push(RemovalList(self.game, own))
        self.list_entries(
            len(self.tracks), self.tracks.index(chosen) if chosen in self.tracks else 0
        )

    def animate(self, seconds: float, blend: float) -> None:
        """A map is slow to draw for the first time, so one more appears in each frame."""
        super().animate(seconds, blend)
        for card in self.items:
            if isinstance(card, TrackCard) and not card.shows_map:
                card.shows_map = True
                break

    def entry(self, index: int, place: int) -> Button:
        column, row = divmod(place, ROWS)
        left, top = 50 + column * (CARD_WIDTH + GAP), 96 + row * (CARD_HEIGHT + GAP)
        if self.tracks[index] == RANDOM:
            return RandomCard((left, top, CARD_WIDTH, CARD_HEIGHT), self.game)
        return TrackCard((left, top, CARD_WIDTH, CARD_HEIGHT), self.game, self.tracks[index])

    def draw_page(self, canvas: Canvas) -> None:
        canvas.plate((50, 626, 1180, 82))
        words, colour = "", style.WHITE
        if isinstance(self.focused, TrackCard):
            preview = self.game.tracks.preview(self.focused.track)
            words, colour = describe(preview), style.ORANGE if preview.refusal else style.WHITE
        elif isinstance(self.focused, RandomCard):
            words = "Makes a new circuit, in place of the last random one."
        if isinstance(self.focused, RandomCard) or self.focused.label == str(random_track_path()):
            words += "\nTo keep a random track for good, open it in the track editor and save it."
        words += f"\nAdd tracks by putting them in {levels_folder()}, or drop one on this window."
        canvas.paragraph(words.strip(), (68, 633, 1144, 72), 17, colour)
