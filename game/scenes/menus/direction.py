"""The choice between racing a track forward and in reverse."""

from game.scenes.game import Game
from game.translation import _, pgettext
from game.ui import style
from game.ui.box import Box
from game.ui.canvas import Area, Canvas
from game.ui.widgets import DETAIL_INSET, LABEL_INSET, LABEL_SIZE, VALUE_SIZE, Choice


class DirectionChoice(Choice):
    """It is greyed on a track that has no reverse, and keeps its setting for the other tracks."""

    def __init__(self, area: Area, game: Game) -> None:
        super().__init__(area, _("Direction"), self._words, self._switch)
        self.game = game

    @property
    def refusal(self) -> str:
        return self.game.tracks.reverse_refusal(self.game.settings.track)

    @property
    def is_reversed(self) -> bool:
        return self.game.settings.reverse and not self.refusal

    def _words(self) -> str:
        if self.refusal:
            return _("Forward only")
        if self.is_reversed:
            return pgettext("direction", "Reverse")
        return pgettext("direction", "Forward")

    def _switch(self, _way: int) -> None:
        if not self.refusal:
            self.game.settings.reverse = not self.game.settings.reverse

    def draw(self, canvas: Canvas, has_focus: bool) -> None:
        if not self.refusal:
            super().draw(canvas, has_focus)
            return
        box = Box(*self.area)
        canvas.plate(box, edge=style.GOLD if has_focus else "")
        room = box.width / 2 - LABEL_INSET
        left = (box.left + LABEL_INSET, box.centre_y)
        right = (box.right - DETAIL_INSET, box.centre_y)
        canvas.text(self.label, left, LABEL_SIZE, style.MUTED, max_width=room)
        canvas.text(self.shown(), right, VALUE_SIZE, style.MUTED, "midright", max_width=room)
