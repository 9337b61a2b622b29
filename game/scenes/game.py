"""What all the scenes share: the player's files, the devices, the mixer and the title's race."""

from pathlib import Path

from game.audio.mixer import Mixer
from game.input.bindings import with_saved
from game.input.devices import Devices
from game.input.seat import Seat, take_seats
from game.scenes.title_race import TitleRace
from game.scenes.track_list import TrackList
from game.storage.home import user_folder
from game.storage.records import Records
from game.storage.save_file import SaveFile
from game.storage.settings import FULL_VOLUME, Settings

NOTICE_SECONDS = 6.0
LEAST_NOTICE_SECONDS = 1.5  # so that a key meant for something else cannot hide it unread


class Game:
    def __init__(self) -> None:
        self._settings_file = SaveFile(user_folder() / "settings.json", Settings)
        self._records_file = SaveFile(user_folder() / "records.json", Records)
        self.settings, self.records = self._settings_file.value, self._records_file.value
        self.bindings = with_saved(self.settings.bindings)
        self.devices = Devices()
        self.mixer = Mixer()
        self.title_race = TitleRace()
        self.tracks = TrackList()
        self.size = (1280, 720)  # pixels of the surface that scenes draw on
        self.notice, self.notice_seconds = "", 0.0
        self.apply_volumes()
        if problem := self._records_file.problem or self._settings_file.problem:
            self.notify(problem)

    def seats(self, players: int) -> list[Seat]:
        return take_seats(players, self.devices, self.bindings)

    def apply_volumes(self) -> None:
        settings = self.settings
        self.mixer.set_volumes(
            settings.effects_volume / FULL_VOLUME, settings.music_volume / FULL_VOLUME
        )

    def notify(self, notice: str) -> None:
        """Shows a line over whichever scene is on top."""
        self.notice, self.notice_seconds = notice, NOTICE_SECONDS

    def notify_not_saved(self, path: Path, error: OSError) -> None:
        self.notify(f"Could not save {path}: {error.strerror}")

    def dismiss_notice(self) -> None:
        if self.notice_seconds < NOTICE_SECONDS - LEAST_NOTICE_SECONDS:
            self.notice_seconds = 0.0

    def save(self) -> None:
        """Never call this during a race: a slow disk would freeze it."""
        for file in (self._records_file, self._settings_file):
            try:
                file.save()
            except OSError as error:
                self.notify(f"Could not save to {user_folder()}: {error.strerror}")

    def close(self) -> None:
        self.save()
        self.tracks.close()
        self.mixer.close()
