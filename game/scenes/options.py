"""The options screen."""

from game.input.labels import full_screen_keys
from game.languages import AUTOMATIC, language_for, language_name, offered_languages, use_language
from game.scenes.assists import AssistsMenu
from game.scenes.explained_menu import FIRST_ROW, ExplainedMenu
from game.scenes.game import Game
from game.scenes.rebinding import ControlsMenu
from game.storage.settings import FULL_VOLUME, SPEED_UNITS
from game.translation import N_, _, language_in_use
from game.ui.canvas import Area
from game.ui.racing.words import percent_text, unit_title
from game.ui.scene import push
from game.ui.widgets import Button, Choice, field_choice, following, rows


class Options(ExplainedMenu):
    """Each item edits one setting."""

    title = N_("Options")

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._lay_out()

    def _lay_out(self) -> None:
        game = self.game
        settings = game.settings
        self.items = []
        row = rows(*FIRST_ROW)
        self.add(
            Button(row(), _("Controls…"), lambda: push(ControlsMenu(game))),
            _("Give any action another key or button, or let the arrow keys drive."),
        )
        self.add(
            Button(row(), _("Assists…"), lambda: push(AssistsMenu(game))),
            _("Help with steering and the tether, a slower game, the HUD's size and the zoom."),
        )
        self.add(
            field_choice(row(), _("Auto-thrust"), settings, "auto_thrust"),
            _("The car thrusts unless you brake. Handy if your keyboard drops a third key."),
        )
        self.add(self._volume(row(), _("Sound volume"), "effects_volume"))
        self.add(self._volume(row(), _("Music volume"), "music_volume"))
        self.add(
            field_choice(row(), _("Camera shake"), settings, "shake"),
            _("Explosions shake the view."),
        )
        self.add(
            field_choice(row(), _("Flashes"), settings, "flashes"),
            _("Explosions and hits light up the screen."),
        )
        self.add(field_choice(row(), _("Gamepad rumble"), settings, "rumble"))
        self.add(
            field_choice(row(), _("Speed in"), settings, "units", list(SPEED_UNITS), unit_title)
        )
        self.add(
            field_choice(row(), _("Full screen"), settings, "full_screen"),
            _("{keys} does this on any screen.").format(keys=full_screen_keys()),
        )
        self.add(
            Choice(row(), _("Language"), self._language_shown, self._step_language),
            _("“Automatic” follows this computer's language."),
        )
        self.add(self.back_button())
        self._setting_shown = settings.language
        if language_for(settings.language) != language_in_use():  # --language has overruled it
            self._setting_shown = language_in_use()

    def _language_shown(self) -> str:
        if self._setting_shown == AUTOMATIC:
            return _("Automatic: {language}").format(language=language_name())
        return language_name()

    def _step_language(self, way: int) -> None:
        setting = following([AUTOMATIC, *offered_languages()], self._setting_shown, way)
        self.game.settings.language = setting
        use_language(language_for(setting))
        self.game.tracks.forget_words()
        self._lay_out()

    def _volume(self, area: Area, label: str, name: str) -> Choice:
        """It stops at its ends, so that turning it down never jumps to full."""
        settings = self.game.settings

        def shown() -> str:
            return percent_text(round(100 * getattr(settings, name) / FULL_VOLUME))

        def step(way: int) -> None:
            volume = getattr(settings, name) + way
            if 0 <= volume <= FULL_VOLUME:
                setattr(settings, name, volume)
                self.game.apply_volumes()

        return Choice(area, label, shown, step)
