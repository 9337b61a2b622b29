"""A modelled novice at the real keyboard, who does only what the screen says, 300 ms late.

It reads the prompt on the panel, and presses the key that the prompt names. It steers for the
middle of the road as the beginner does, with the keys on the card. Once a prompt has taught it to
swing, it goes on answering the lit post and the tick after the prompts have stopped.

    player = Player()
    player.choose("Quick race", "Race!")
    Novice(player).drive()  # until the results, or any other menu
"""

import re
from collections import deque
from typing import NamedTuple

import pygame

from game.input.labels import label
from game.race.race import RaceState
from game.scenes.race.race_scene import RaceScene
from game.tuning import STEP_SECONDS
from tests.support.beginner import Beginner

LATE = 0.3  # seconds of real time, so slow motion helps it as it helps a person
HOLD = re.compile(r"Hold (?P<key>.+?) to (?P<purpose>\w+)")
TAP = re.compile(r"(?:Hit|[Pp]ress) (?P<key>.+?)(?: to \w+.*)?$")
KEEP_HOLDING = re.compile(r"Hold on|Keep ")
LET_GO = re.compile(r"Let go|let go!")


class Sight(NamedTuple):
    """What the screen and the speakers give in one frame."""

    prompt: str = ""
    is_post_lit: bool = False
    is_rope_out: bool = False
    has_ticked: bool = False  # in this swing


class Novice:
    def __init__(self, player, seed=0, late=LATE):
        self.player, self.seed, self.late = player, seed, late
        self.seconds = 0.0  # of real time at the keys
        self.swing_key = None  # once a prompt has named it
        self._sights = deque([Sight()], maxlen=round(late / STEP_SECONDS))
        self._down = set()  # the names of keys, as the screen gives them
        self._holding = None  # the key that it was told to hold
        self._last_prompt = ""
        self._hands = self._drives = self._steered_at = None
        self._steering = set()

    def drive(self, seconds=300):
        """Drives whatever is on the screen, until a menu comes or the time is up."""
        for _frame in range(round(seconds / STEP_SECONDS)):
            if not isinstance(self.player.scene, RaceScene):
                break
            self.act()
            # Nothing is drawn on the way, since that is what takes a test's time.
            self.player.app.update(self.player.app.window.events(), STEP_SECONDS)
        self._press(set())
        self._holding = None
        self.player.frame()

    def act(self):
        """Posts the key events of one frame."""
        session = self.player.session
        car = session.players[0]
        seen = self._sights[0]
        self._sights.append(self._look(session, car))
        self._press(self._steer(session, car) | self._obey(seen))
        self.seconds += STEP_SECONDS

    def _look(self, session, car):
        post, is_rope_out = car.tether.target, car.tether.is_out
        return Sight(
            prompt=session.view.announcers[0].lines()[0].text,
            is_post_lit=post is not None and post.is_post and not is_rope_out,
            is_rope_out=is_rope_out,
            has_ticked=is_rope_out and car.slings.is_cued,
        )

    def _obey(self, seen):
        is_news, self._last_prompt = seen.prompt != self._last_prompt, seen.prompt
        is_swinging = self._holding is not None and self._holding == self.swing_key
        if LET_GO.search(seen.prompt) or (is_swinging and seen.has_ticked):
            self._holding = None
        elif hold := HOLD.match(seen.prompt):
            self._holding = hold["key"]
            if hold["purpose"] == "swing":
                self.swing_key = hold["key"]
        elif seen.is_post_lit and self.swing_key:
            self._holding = self.swing_key
        elif not (KEEP_HOLDING.match(seen.prompt) or seen.is_rope_out):
            self._holding = None
        tap = TAP.search(seen.prompt) if is_news else None
        return {self._holding, tap and tap["key"]} - {None}

    def _steer(self, session, car):
        race = session.race
        drives = (race, car.progress.rescued_at)
        if drives != self._drives:  # it has been put down somewhere new
            self._drives, self._steering = drives, set()
            self._hands = Beginner(race.course, self.seed, late=self.late)
        if race.state is RaceState.RACING and race.steps != self._steered_at:
            self._steered_at = race.steps
            self._hands.is_holding = car.tether.is_out
            wish = self._hands.drive(car, race.cars)
            wishes = {"thrust": wish.thrust > 0, "left": wish.steer < 0, "right": wish.steer > 0}
            name_of = session.player_inputs[0].label
            self._steering = {name_of(action) for action in wishes if wishes[action]}
        return self._steering

    def _press(self, wanted):
        for name in sorted(self._down ^ wanted):
            kind = pygame.KEYDOWN if name in wanted else pygame.KEYUP
            self.player.post(kind, scancode=self._find_key(name), key=0, mod=0, unicode="")
        self._down = wanted

    def _find_key(self, name):
        """The scancode of the key with this name on it."""
        schemes = self.player.game.bindings.values()
        inputs = {each for scheme in schemes for names in scheme.values() for each in names}
        keys = sorted(each for each in inputs if each.startswith("key "))
        return next(int(each.split()[1]) for each in keys if label(each) == name)
