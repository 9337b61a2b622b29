"""A scene for testing the stack and the main loop."""

from game.ui.scene import Scene


class NotingScene(Scene):
    """Notes each call in a log, and gives whatever answer has been left for it."""

    is_still = False

    def __init__(self, name, log):
        self.name = name
        self.log = log
        self.answers = {}
        self.blend = None

    def _note(self, call):
        self.log.append(f"{self.name} {call}")
        return self.answers.get(call)

    def enter(self):
        self._note("enter")

    def leave(self):
        self._note("leave")

    def handle(self, input_event):
        return self._note("handle")

    def step(self):
        return self._note("step")

    def animate(self, seconds, blend):
        self.blend = blend

    def draw(self, surface):
        self._note("draw")
