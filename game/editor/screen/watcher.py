"""Once edits have settled, keeps a safety copy and validates the track on another thread."""

from concurrent.futures import Future
from functools import partial

from game.editor.model.checking import Findings, check
from game.editor.model.document import Document
from game.editor.model.draft import Draft
from game.scenes.game import Game
from game.translation import _

SETTLE_STEPS = 15  # a quarter of a second


class Watcher:
    """Debounces edits: it waits for a pause in them before it does any slow work."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.findings: Findings | None = None  # the latest, which may be for an older document
        self._job: Future[Findings] | None = None
        self._seen: Document | None = None
        self._quiet_steps = 0

    @property
    def is_checking(self) -> bool:
        return self._job is not None and not self._job.done()

    def current(self, document: Document) -> Findings | None:
        """The findings, if they are about this very document."""
        return self.findings if self.findings and self.findings.document is document else None

    def step(self, draft: Draft, is_dragging: bool) -> None:
        """Only the editor's own step calls this, so nothing is written during a test drive."""
        if draft.document is not self._seen:
            self._seen = draft.document
            self._quiet_steps = 0
        if is_dragging:
            return
        self._quiet_steps += 1
        if self._quiet_steps == SETTLE_STEPS:
            try:
                draft.keep_safety_copy()
            except OSError as error:
                words = _("Could not keep a safety copy: {reason}")
                self.game.notify(words.format(reason=error.strerror))
        if self._job and self._job.done():
            self.findings = self._job.result()
            self._job = None
        is_settled = self._quiet_steps >= SETTLE_STEPS
        if is_settled and self._job is None and not self.current(draft.document):
            self._job = self.game.worker.submit(partial(check, draft.document))
