"""The benchmark's network client: twelve cars, at a round trip of 100 ms."""

from contextlib import closing
from time import sleep

from game.network.addresses import connect
from game.network.joining.client import Client, hello_from
from game.scenes.network.link import Link
from game.scenes.network.lobby import Lobby
from game.scenes.network.race import NetworkRace
from tests.support.party import CODE
from tests.support.player import Player
from tests.support.relay import Quality
from tools.measure_network import Served
from tools.workloads import FRAMES, SIZE, real_loop


def client_frames(track):
    """The host is another process, and the relay another thread, so neither is counted."""
    words = (track, "--cars", 12, "--players", 1, "--laps", 20, "--difficulty", "hard")
    with closing(Served(*words)) as served:
        client = Client(connect(served.relay(Quality(0.1))), hello_from("Sam", None, CODE))
        player = Player(lambda game: Lobby(Link(game, client)), SIZE, with_sound=True)
        for _ in range(20):  # a player is in the menus while the sounds are made
            player.game.mixer.update(0.1)
            sleep(0.1)
        player.game.link.set_ready(True)
        while not isinstance(player.scene, NetworkRace):
            sleep(0.02)
            player.frame()
        session = player.session
        car = session.joined.car
        driver = session.contest.drivers[car.index]
        session._own_controls = lambda: driver.drive(car, session.race.cars)
        return real_loop(player, range(FRAMES))
