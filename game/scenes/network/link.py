"""The window's part in a network game, which lasts from joining until leaving."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter

from game.network.addresses import NetworkError
from game.network.hosting.host_process import Hosting
from game.network.joining.client import Client
from game.network.messages import Choose, Loaded
from game.scenes.game import Game
from game.translation import _

UNATTENDED_SECONDS = 1.0  # for which a race may wait to be loaded, before the others go ahead


class Link:
    """The main loop polls it whichever scene is on top, and even while the window is hidden.

    If it fails, it closes and tells the player why. Each network scene then takes itself away.
    """

    def __init__(
        self, game: Game, client: Client, hosting: Hosting | None = None, hull: str = ""
    ) -> None:
        self.game = game
        self.client = client
        self.hosting = hosting
        self.is_open = True
        self.is_ready = False
        self.hull = hull or game.settings.hulls[0]
        self._attended_at: float | None = perf_counter()  # when no race last waited to be loaded
        game.link = self
        self.choose()

    @property
    def name(self) -> str:
        return "" if self.client.welcome is None else self.client.welcome.name

    def choose(self) -> None:
        """Tells the host the player's car, and whether they are ready."""
        self.client.send(Choose(self.hull, self.is_ready))

    def set_ready(self, is_ready: bool) -> None:
        self.is_ready = is_ready
        self.choose()

    def poll(self) -> None:
        with self.closing_on_error():
            self.client.poll()
        if self.client.load is None:
            self._attended_at = perf_counter()
            return
        self.is_ready = False  # for the race after this one
        if self._attended_at and perf_counter() > self._attended_at + UNATTENDED_SECONDS:
            self._attended_at = None
            self.client.send(Loaded(self.client.load.race))
            self.game.notify(_("The race is starting. A rival drives until you are back."))

    @contextmanager
    def closing_on_error(self) -> Iterator[None]:
        try:
            yield
        except NetworkError as error:
            self.game.notify(str(error))
            self.close()

    def close(self) -> None:
        if self.is_open:
            self.is_open = False
            self.game.link = None
            self.client.close()
            if self.hosting is not None:
                self.hosting.close()
