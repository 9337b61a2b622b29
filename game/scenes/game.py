"""What all the scenes share: the player's files, the devices, the mixer and the title's race."""

from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Protocol

from game.audio.mixer import Mixer
from game.input.bindings import with_saved
from game.input.devices import Devices
from game.input.player_input import PlayerInput, share_out_devices
from game.scenes.background_race import BackgroundRace
from game.scenes.track_list import TrackList
from game.scenes.worker import Worker
from game.storage.atomic import remove_leftovers
from game.storage.disk_worker import DiskWorker
from game.storage.home import user_folder
from game.storage.record_book import RecordBook
from game.storage.settings import FULL_VOLUME
from game.storage.settings_file import SettingsFile
from game.storage.tour_progress import TourProgress
from game.translation import _
from game.ui.canvas import DESIGN_SIZE

NOTICE_SECONDS = 6.0
MIN_NOTICE_SECONDS = 1.5  # so that a key meant for something else cannot hide it unread


class NetworkLink(Protocol):
    """A network game must be attended to in every frame, whichever scene is on top."""

    def poll(self) -> None: ...

    def close(self) -> None: ...


class Game:
    """There is one of these, and it is handed to every scene."""

    def __init__(self) -> None:
        self._settings_file = SettingsFile()
        self.settings = self._settings_file.settings
        self.record_book = RecordBook()
        self.records = self.record_book.records
        self.tour_progress = TourProgress()
        self.disk = DiskWorker()
        self.bindings = with_saved(self.settings.bindings)
        self.devices = Devices()
        self.mixer = Mixer()
        self.background_race = BackgroundRace()
        self.worker = Worker()
        self.tracks = TrackList(self.worker)
        self.size = DESIGN_SIZE  # pixels of the surface that scenes draw on
        self.link: NetworkLink | None = None
        self.notice = ""
        self.notice_seconds = 0.0  # for which it will still be shown
        self.apply_volumes()
        self._report_damaged_files()

    def _report_damaged_files(self) -> None:
        if damaged := self.record_book.newly_damaged:
            self.notify_damaged(damaged[0])
        elif self._settings_file.is_damaged:
            self.notify(_("The settings file is damaged or from a newer game; it is left as it is"))

    def player_inputs(self, players: int) -> list[PlayerInput]:
        return share_out_devices(players, self.devices, self.bindings)

    def apply_volumes(self) -> None:
        settings = self.settings
        self.mixer.set_volumes(
            settings.effects_volume / FULL_VOLUME, settings.music_volume / FULL_VOLUME
        )

    def notify(self, notice: str) -> None:
        """Shows a line over whichever scene is on top."""
        self.notice = notice
        self.notice_seconds = NOTICE_SECONDS

    def notify_damaged(self, path: Path) -> None:
        notice = _("{file} is damaged or from a newer game; it is left as it is")
        self.notify(notice.format(file=path.name))

    def notify_not_saved(self, path: Path, error: OSError) -> None:
        self.notify(_("Could not save {path}: {reason}").format(path=path, reason=error.strerror))

    def dismiss_notice(self) -> None:
        if self.notice_seconds < NOTICE_SECONDS - MIN_NOTICE_SECONDS:
            self.notice_seconds = 0.0

    def save(self) -> None:
        """Copies what is to be saved, and leaves the writing to another thread."""
        self.disk.submit(partial(self.record_book.save, self.record_book.encoded()))
        self.disk.submit(partial(self.tour_progress.save, self.tour_progress.earned))
        self.disk.submit(partial(self._settings_file.save, asdict(self.settings)))

    def report_failed_saves(self) -> None:
        for error in self.disk.failures():
            self.notify_not_saved(user_folder(), error)

    def tidy_up(self) -> None:
        """Saves what a migration has worked out, and clears away what a crash has left."""
        self.save()
        for pattern in (".*.tmp", "*/.*.tmp"):
            self.disk.submit(partial(remove_leftovers, user_folder().glob(pattern)))

    def close(self) -> None:
        if self.link is not None:
            self.link.close()
        self.save()
        self.disk.wait()
        self.worker.close()
        self.mixer.close()
