"""The people in a hosted game: their names, colours, choices and connections."""

import secrets
from dataclasses import dataclass, field

from game.entities.rival_car import RIVALS
from game.network.hosting.door import Visitor, turn_away
from game.network.messages import Choose, Driver, Echo, Hello, Message, Reason, Welcome
from game.network.setups import distinct_colour
from game.network.wire import LONG_MESSAGE_BYTES, Connection
from game.race.livery import MAX_NAME_LENGTH, tidy_name
from game.race.setup import PLAYER_COLOURS
from game.tuning import RACE

TOKEN_BITS = 63
AWAY_SECONDS = 5.0  # of silence, after which a member's place goes to anyone of the same name
GONE_SECONDS = 60.0  # of silence, after which the connection is closed


@dataclass(eq=False)
class Member:
    """One player, as the host knows them."""

    name: str
    colour: str
    connection: Connection
    host: str  # the address of their computer
    is_leader: bool
    heard_at: float
    token: int = field(default_factory=lambda: secrets.randbits(TOKEN_BITS))
    choice: Choose = field(default_factory=Choose)
    loaded_race: int | None = None
    address: tuple[str, int] | None = None  # where their datagrams come from
    echo: Echo | None = None

    def is_here(self, now: float) -> bool:
        return self.connection.is_open and now < self.heard_at + AWAY_SECONDS

    def as_driver(self, now: float) -> Driver:
        return Driver(
            self.name,
            self.colour,
            self.choice.hull,
            is_ready=self.choice.is_ready,
            is_here=self.is_here(now),
            is_leader=self.is_leader,
        )


class Lobby:
    """Someone who drops out stays on the list until the race or cup ends, and so can rejoin."""

    def __init__(self) -> None:
        self.members: list[Member] = []

    @property
    def connected(self) -> list[Member]:
        return [member for member in self.members if member.connection.is_open]

    def named(self, name: str) -> Member | None:
        return next((member for member in self.members if member.name == name), None)

    def seat(self, visitor: Visitor, hello: Hello, is_leader: bool, now: float) -> Member | None:
        """Welcomes a visitor, unless the game is full."""
        connection = visitor.connection
        name = self._free_name(hello.name, now)
        earlier = self.named(name)
        if earlier is None and len(self.members) == RACE.max_cars:
            turn_away(connection, Reason.FULL)
            return None
        colour = earlier.colour if earlier else self._free_colour(hello.colour)
        member = Member(name, colour, connection, visitor.host, is_leader, now)
        if earlier is None:
            self.members.append(member)
        else:
            earlier.connection.close()
            self.members[self.members.index(earlier)] = member
        if is_leader:
            connection.max_message_bytes = LONG_MESSAGE_BYTES  # it sends the levels
        connection.send(Welcome(name, member.token))
        return member

    def _free_name(self, wanted: str, now: float) -> str:
        """Results and points go by name, so a second Sam becomes Sam 2."""
        wanted = tidy_name(wanted) or "?"
        taken = {each.name for each in self.members if each.is_here(now) or each.is_leader}
        taken |= {rival.name for rival in RIVALS}
        name = wanted
        number = 1
        while name in taken:
            number += 1
            suffix = f" {number}"
            name = tidy_name(wanted[: MAX_NAME_LENGTH - len(suffix)] + suffix)
        return name

    def _free_colour(self, wanted: str | None) -> str:
        return distinct_colour(wanted or PLAYER_COLOURS[0], [each.colour for each in self.members])

    def remove(self, member: Member) -> None:
        turn_away(member.connection, Reason.REMOVED)
        self.members.remove(member)

    def hang_up_on_the_silent(self, now: float) -> None:
        for member in self.connected:
            if now > member.heard_at + GONE_SECONDS and not member.is_leader:
                member.connection.close()

    def forget_the_gone(self) -> None:
        self.members = self.connected

    def tell_all(self, message: Message) -> None:
        for member in self.connected:
            member.connection.send(message)
