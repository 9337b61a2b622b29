"""A replay from a file, any of whose cars can be raced as a ghost."""

from pathlib import Path

from game.input.bindings import LEFT_CLICK
from game.input.devices import InputEvent
from game.level.course import build_course
from game.level.format.reader import read_level
from game.level.level import Level
from game.level.library import shipped_levels
from game.modes.time_trial import TimeTrial
from game.scenes.game import Game
from game.scenes.race.replay import Replay
from game.scenes.race.session import SessionConfig
from game.scenes.race.time_trial import Ghosts, TrialScene
from game.storage.replays import author_ghost_path, finish_time, read_replay
from game.translation import _
from game.tuning import HULLS
from game.ui.box import Box
from game.ui.scene import Transition, push
from game.ui.widgets import Button

CHALLENGE_BUTTON = Box(left=440, top=14, width=400, height=56)
BELOW_XRAY_SWITCHES = Box(left=12, top=120, width=280, height=38)
CHALLENGE_ACTION = "tether"  # every device has an input for it, and a replay has no other use


class ReplayWithChallenge(Replay):
    """It plays as any replay does, with one more button."""

    @staticmethod
    def of_file(game: Game, path: Path) -> "ReplayWithChallenge":
        """Raises LevelError."""
        recording = read_replay(path)
        return ReplayWithChallenge(game, recording, build_course(_as_shipped(recording.level)))

    def _buttons(self) -> list[Button]:
        if not self.race.mode.counts_laps:  # so no car has a time to beat
            return super()._buttons()
        key = self.view.player_inputs[0].label(CHALLENGE_ACTION)
        area = BELOW_XRAY_SWITCHES if self.xray.is_on else CHALLENGE_BUTTON
        challenge = Button(area, _("Race this ghost!"), self._challenge, key)
        return [*super()._buttons(), challenge]

    def _has_use_for(self, name: str) -> bool:
        schemes = (self.game.bindings["keyboard"], self.game.bindings["pad"])
        return super()._has_use_for(name) or any(name in each[CHALLENGE_ACTION] for each in schemes)

    def handle(self, input_event: InputEvent) -> Transition | None:
        action = self.view.player_inputs[0].action_of(input_event)
        is_free = input_event.command is None and input_event.pressed != LEFT_CLICK
        if action == CHALLENGE_ACTION and is_free and self.race.mode.counts_laps:
            return self._challenge()
        return super().handle(input_event)

    def _challenge(self) -> Transition | None:
        """A time trial against the car that is being watched."""
        recording, course = self.playback.recording, self.race.course
        run = recording.runs[self.view.cameras[0].car.index]
        if finish_time(run, course.level, recording.laps) is None:
            self.game.notify(_("This car did not finish its laps, so it has no time to beat."))
            return None
        setup = TimeTrial.setup(course, HULLS[self.game.settings.hulls[0]], recording.laps)
        config = SessionConfig(setup, renderer=self.view.world.renderer)
        return push(TrialScene(self.game, config, Ghosts(friend=run)))


def _as_shipped(level: Level) -> Level:
    """A shipped track keeps its own medal times, whatever the file says of them."""
    if not author_ghost_path(level).exists():
        return level
    tracks = map(read_level, shipped_levels().values())
    return next((each for each in tracks if each.fingerprint() == level.fingerprint()), level)
