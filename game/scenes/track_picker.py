"""Every track as a card with its map: the shipped ones, and the player's own."""

from random import getrandbits

from game.editing.generator import generate_level
from game.level.library import shipped_levels
from game.level.writer import level_text
from game.race.time_trial import medal_for
from game.scenes.game import Game
from game.scenes.paged_menu import PagedMenu
from game.scenes.scene import Change, pop
from game.scenes.track_list import Preview
from game.scenes.widgets import Button
from game.storage.home import file_stem, levels_folder, unused, write_atomically
from game.tuning import METRES_PER_UNIT
from game.view import style
from game.view.canvas import Area, Canvas
from game.view.cards import draw_map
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

    def _choose(self) -> Change:
        self.game.settings.track = self.track
        return pop()

    def draw(self, canvas: Canvas, has_focus: bool) -> None:
        left, top, width, height = self.area
        preview = self.game.tracks.preview(self.track)
        level = preview.level
        canvas.plate(self.area, style.GOLD if has_focus else style.RAISED)
        draw_map(canvas, (left + 4, top + 4, width - 8, height - 34), preview.outline, level.theme)
        colour = style.INK if has_focus else style.WHITE
        canvas.text(level.name, (left + 10, top + height - 15), 18, colour, most_width=width - 20)
        if preview.refusal:
            canvas.icon("warning", (left + width / 2, top + 48), 48, style.ORANGE)
        elif preview.notes:
            canvas.icon("warning", (left + width - 22, top + 22), 22, style.CREAM)
        elif medal := medal_for(self.game.records.best_time(level), level.author_time):
            canvas.picture(
                "ui/medal", (left + width - 20, top + 24), 34, style.MEDAL_COLOURS[medal]
            )


class RandomCard(Button):
    """The new track joins the player's own, so one that they like is already kept."""

    def __init__(self, area: Area, game: Game) -> None:
        super().__init__(area, "Random track", self._generate)
        self.game = game

    def _generate(self) -> Change | None:
        level = generate_level(getrandbits(32))
        path = unused(levels_folder() / f"{file_stem(level.name)}.txt")
        try:
            write_atomically(path, level_text(level).encode())
        except OSError as error:
            self.game.notify(f"Could not save {path}: {error.strerror}")
            return None
        self.game.settings.track = str(path)
        return pop()

    def draw(self, canvas: Canvas, has_focus: bool) -> None:
        left, top, width, height = self.area
        canvas.plate(self.area, style.GOLD if has_focus else style.RAISED)
        canvas.plate((left + 4, top + 4, width - 8, height - 34), style.INK)
        canvas.text("?", (left + width / 2, top + 49), 72, style.CYAN, "center", face="BoldItalic")
        colour = style.INK if has_focus else style.WHITE
        canvas.text(self.label, (left + 10, top + height - 15), 18, colour)


class TrackPicker(PagedMenu):
    title = "Tracks"
    offers_random = True

    def __init__(self, game: Game) -> None:
        self.tracks = game.tracks.tracks()
        if self.offers_random:
            self.tracks.insert(len(shipped_levels()), RANDOM)
        chosen = self.tracks.index(game.settings.track) if game.settings.track in self.tracks else 0
        super().__init__(game, len(self.tracks), COLUMNS * ROWS, chosen)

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
            words = "Makes a new circuit, and keeps it among your own tracks."
        words += f"\nAdd tracks by putting them in {levels_folder()}, or drop one on this window."
        canvas.paragraph(words.strip(), (68, 633, 1144, 72), 17, colour)
