"""Joining a game: pick one that was found or type its address, and then type its code."""

from concurrent.futures import Future
from functools import partial

from game.network.addresses import Address, NetworkError, Sockets, connect, parse_address
from game.network.discovery import FoundGame, Search
from game.network.hosting.door import CODE_LETTERS, checked_code
from game.network.joining.client import Client, hello_from
from game.network.messages import MAX_CODE_LENGTH
from game.scenes.game import Game
from game.scenes.network.keypad import Keypad
from game.scenes.network.link import Link
from game.scenes.network.lobby import Lobby
from game.scenes.network.named_menu import NamedMenu
from game.scenes.worker import Worker
from game.translation import N_, _
from game.ui import style
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.scene import Transition, push, replace
from game.ui.widgets import Button, rows

PLATE = Box(left=290, top=120, width=700, height=520)
HEADING = (320, 156)
FIRST_GAME = Box(left=320, top=190, width=640, height=58)
MAX_GAMES_LISTED = 5
ADVICE = Box(left=320, top=196, width=640, height=200)
ADDRESS_BUTTON = Box(left=320, top=526, width=640, height=44)
NAME_FIELD = Box(left=320, top=578, width=640, height=44)
ADDRESS_CHARACTERS = "1234567890.:"
MAX_ADDRESS_LENGTH = 100


class JoinMenu(NamedMenu):
    """It listens for games only while it is on top."""

    title = N_("Join a game")

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._search: Search | None = None
        self._games: list[FoundGame] = []
        self._address_entry = AddressEntry(game)  # kept, for a player who has to rejoin
        self._lay_out()

    def enter(self) -> None:
        super().enter()
        try:
            self._search = Search()
        except NetworkError as error:
            self.game.notify(str(error))

    def leave(self) -> None:
        if self._search is not None:
            self._search.close()
            self._search = None

    def step(self) -> Transition | None:
        if self._search is not None and (games := self._search.games) != self._games:
            # The first game to be found takes the focus, unless the player has moved it.
            focused = self.focused.label if self.focus > 0 or self._games else None
            self._games = games
            self._lay_out()
            labels = [item.label for item in self.items]
            self.focus = labels.index(focused) if focused in labels else 0
        return super().step()

    def _lay_out(self) -> None:
        row = rows(*FIRST_GAME)
        self.items = [
            Button(row(), _game_title(found), partial(self._pick, found), str(found.address))
            for found in self._games[:MAX_GAMES_LISTED]
        ]
        self.items += [
            Button(ADDRESS_BUTTON, _("Type an address…"), lambda: push(self._address_entry)),
            self.name_field(NAME_FIELD),
            self.back_button(),
        ]

    def _pick(self, found: FoundGame) -> Transition:
        return push(CodeEntry(self.game, found.address))

    def draw_page(self, canvas: Canvas) -> None:
        canvas.plate(PLATE)
        heading = _("Games on your network") if self._games else _("Looking for games…")
        canvas.heading(heading, HEADING, style.HEADING_SIZE, max_width=FIRST_GAME.width)
        if not self._games:
            advice = _(
                "A game appears here when a friend chooses “Host a game”. Some networks hide "
                "games. If theirs does not appear, type the address that their screen shows."
            )
            canvas.paragraph(advice, ADVICE, style.BODY_SIZE)


def _game_title(found: FoundGame) -> str:
    return _("{name}'s game").format(name=found.name) if found.name else _("A game")


class AddressEntry(Keypad):
    """For a game that was not found, or one across the internet."""

    title = N_("Join by address")

    def __init__(self, game: Game) -> None:
        super().__init__(game, ADDRESS_CHARACTERS, MAX_ADDRESS_LENGTH, _("Next"))
        self.advice = _("Type the address that the host's lobby shows.")

    def submit(self) -> Transition | None:
        try:
            return replace(CodeEntry(self.game, parse_address(self.field.text)))
        except NetworkError as error:
            self.status = str(error)
            return None


class CodeEntry(Keypad):
    """It connects, and waits to be let in. A failure is shown here, ready for another try."""

    title = N_("Type the code")

    def __init__(self, game: Game, address: Address) -> None:
        super().__init__(game, CODE_LETTERS, MAX_CODE_LENGTH, _("Join"))
        self.address = address
        advice = _("The code is in the lobby, on the host's screen at {address}.")
        self.advice = advice.format(address=address)
        self._code = ""
        self._connecting: Future[Sockets] | None = None
        self._worker: Worker | None = None
        self._client: Client | None = None

    def submit(self) -> Transition | None:
        self._hang_up()
        try:
            self._code = checked_code(self.field.text)
        except NetworkError as error:
            self._fail(error)
            return None
        self._worker = Worker()  # connecting may take seconds, and the screen must not freeze
        self._connecting = self._worker.submit(partial(connect, self.address))
        self.status = _("Joining…")
        self.status_colour = style.CYAN
        return None

    def step(self) -> Transition | None:
        super().step()
        self.field.text = self.field.text.upper()
        try:
            return self._go_on_joining()
        except NetworkError as error:
            self._fail(error)
            return None

    def _go_on_joining(self) -> Transition | None:
        if self._connecting is not None and self._connecting.done():
            settings = self.game.settings
            hello = hello_from(settings.name, settings.colour, self._code)
            self._client = Client(self._connecting.result(), hello)
            self._connecting = None
        if (client := self._client) is None:
            return None
        client.poll()
        if client.welcome is None:
            return None
        self._client = None  # the link has it now
        self.game.save()
        return replace(Lobby(Link(self.game, client)))

    def _fail(self, error: NetworkError) -> None:
        self._hang_up()
        self.status = str(error)
        self.status_colour = style.ORANGE
        self.field.is_selected = True  # so typing starts afresh

    def leave(self) -> None:
        self._hang_up()

    def _hang_up(self) -> None:
        if self._worker is not None:
            self._worker.close()
        if self._connecting is not None:
            self._connecting.add_done_callback(_close_unwanted)
        if self._client is not None:
            self._client.close()
        self._worker = self._connecting = self._client = None


def _close_unwanted(connecting: "Future[Sockets]") -> None:
    if connecting.exception() is None:
        for each in connecting.result():
            each.close()
