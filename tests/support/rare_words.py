"""Words that only chance, a long race or a bad file brings up, put straight into their places."""

from game import translation
from game.entities.rival_car import RIVALS
from game.input import labels
from game.scenes.rebinding import ControlsMenu
from game.scenes.school import lesson_hud
from game.scenes.school.coach import SCRIPTS
from game.scenes.stack import _draw_notice
from game.translation import _
from game.tuning import RACE
from game.ui.canvas import Canvas
from game.ui.racing.podium import SPEECH_WIDTH
from game.ui.racing.portraits import draw_speech, parting_words
from game.ui.racing.voices import VOICES
from game.view.hud import announcer, chatter, gauges, moments, panel, rivals
from tests.support.player import Player
from tools.translations.messages import sample_of, template, worded

NOTICE_SOURCES = (
    *("game/level/format/", "game/level/planning/", "game/level/course", "game/level/gates"),
    *(
        "game/editor/model/",
        "game/network/",
        "game/replay/",
        "game/scenes/game",
        "game/level/r",
        "game/level/l",
        "game/app",
        "game/cli/",
        "game/editor/screen/watcher",
    ),
)


def messages_from(*sources):
    """Each, worded with sample values, from the files whose paths start so."""
    for entry in template():
        if any(file.startswith(sources) for file, _line in entry.locations):
            yield worded((sample_of(entry),), translation._catalogue)


def rare_words(monkeypatch):
    player = Player(ControlsMenu)
    canvas = Canvas(player.app.window.surface)
    _rivals_lines(canvas)
    moments.prepare_moments(canvas, RACE.max_cars)
    for text in messages_from("game/view/hud/gauges"):
        gauges._paint_gauge(canvas, gauges.GaugeState(text, "boost", "red", share=0.0))
    for text in messages_from("game/view/hud/announcer", "game/modes/school"):
        panel._paint_backdrop(canvas, announcer.Message(text), "", "", ())
    for text in messages_from("game/view/hud/callouts"):
        canvas.outlined(text, (0, 0), size=36, colour="red")
    for script in SCRIPTS.values():
        lesson_hud._paint_card(canvas, "", _(script.title), _(script.task), points=0, goal=1)
        panel._paint_backdrop(canvas, announcer.Message(_(script.praise)), "", "", ())
    for text in messages_from(*NOTICE_SOURCES):
        _draw_notice(canvas, text, bottom=700)
    row = player.scene.items[1]
    for row.detail in (*labels._key_labels().values(), *labels._button_labels().values()):
        row.draw(canvas, has_focus=False)
    yield from ()


def _rivals_lines(canvas):
    for rival in RIVALS:
        voice = VOICES[rival.name]
        lines = (voice.passing, voice.passed, voice.towing, voice.towed)
        for line in (*lines, *chatter.PASSING_LINES, *chatter.PASSED_LINES):
            rivals._paint_speech(canvas, chatter.Remark(rival, _(line)), is_nemesis=False)
        for has_won in (True, False):
            words = parting_words(rival, has_won)
            draw_speech(canvas, (0, 0), SPEECH_WIDTH, rival, words, is_nemesis=has_won)
