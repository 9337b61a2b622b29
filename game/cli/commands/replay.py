"""`dunesling replay FILE`: watches a replay or a ghost."""

from argparse import Namespace
from pathlib import Path

from game.cli.commands.menu import open_window
from game.level.course import build_course
from game.scenes.game import Game
from game.scenes.race.replay import Replay
from game.storage.replays import read_replay
from game.view.camera import View


def run(options: Namespace) -> None:
    recording = read_replay(Path(options.file))
    course = build_course(recording.level)

    def replay_scene(game: Game) -> Replay:
        scene = Replay(game, recording, course, View(options.view))
        if options.xray:
            scene.xray.switch()
        return scene

    open_window(options, replay_scene)
