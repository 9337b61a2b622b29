"""The field in which players say who they are, before they host or join."""

from game.input.devices import InputEvent
from game.race.livery import MAX_NAME_LENGTH, tidy_name
from game.scenes.menu import Menu
from game.translation import _
from game.ui.canvas import Area
from game.ui.scene import STAY, Transition
from game.ui.text_field import TextField

DOWN = (0, 1)


class NamedMenu(Menu):
    """A menu with a field for the player's name, which is kept in the settings."""

    _name_field: TextField | None = None

    def name_field(self, area: Area) -> TextField:
        if self._name_field is None:
            name = self.game.settings.name
            self._name_field = TextField(area, _("Name"), name, MAX_NAME_LENGTH, self._move_on)
        return self._name_field

    def _move_on(self) -> None:
        self.move_focus(DOWN)

    @property
    def takes_text(self) -> bool:
        return self.focused is self._name_field

    def handle(self, input_event: InputEvent) -> Transition | None:
        field = self._name_field
        if field is not None and self.takes_text and field.takes(input_event.event):
            self.game.settings.name = tidy_name(field.text)
            return STAY
        return super().handle(input_event)
