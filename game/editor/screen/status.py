"""The words that say whether the track can be raced, and what to do next."""

from game.editor.model.checking import Findings, Problem
from game.editor.screen.buttons import name_of
from game.editor.screen.marks import speed_colour
from game.editor.screen.state import EditorState, Tool
from game.level import kinds
from game.level.kinds import Kind, Role
from game.translation import N_, _, ngettext
from game.tuning import METRES_PER_UNIT
from game.ui import style
from game.ui.canvas import Area, Canvas, Point

# Sizes are in design units.
INSET = 8
VERDICT_DROP = 18  # from the top of the status area
HINT_DROP = 42
LEGEND_WIDTH = 298  # the colour scale, with the words on each side of it
SCALE_INSET = 128  # from the right edge to the start of the colour scale
SCALE_STEPS = 20
SCALE_PITCH = 4
SCALE_HEIGHT = 7
INVITATION_SIZE = (540, 156)

USES = {
    kinds.ROAD: N_("The road bends through it."),
    kinds.GATE: N_("Cars pass the gates in order; F is the finish."),
    kinds.START: N_("The first is the player's. With none, the grid is laid out for you."),
    kinds.POST: N_("Put one inside a bend, to swing round on the tether."),
    kinds.WAYPOINT: N_("Rivals pass these in order."),
    kinds.PACE: N_("Rivals go no faster than this here."),
    kinds.RAMP: N_("Cars jump from it, over anything low."),
    kinds.PIT: N_("Cars fall in unless they swing or jump. Leave a ledge."),
    kinds.CRANE: N_("Its hook goes round the dashed ring. Put it inside a wide bend."),
    kinds.CRAWLER: N_("It shuttles along the dashed box. Put it on a wide straight."),
    kinds.BAR: N_("It sweeps the dashed ring. Put it on a wide straight."),
    kinds.CELL: N_("It recharges weapons and cools the boost."),
    kinds.SHIELD: N_("It stops shots and blasts for a while."),
}
ROLE_USES = {
    Role.TALL: N_("It stops cars and the rope."),
    Role.LOW: N_("Cars can jump over it."),
    Role.PATCH: N_("It acts on a car that passes over."),
    Role.MOVING: N_("It moves during a race."),
    Role.SCENERY: N_("It is only for looks."),
}


def draw_status(canvas: Canvas, area: Area, state: EditorState, findings: Findings | None) -> None:
    left, top, width, _height = area
    x = left + INSET
    verdict, colour = _verdict(state, findings)
    room = width - LEGEND_WIDTH
    canvas.text(verdict, (x, top + VERDICT_DROP), size=19, colour=colour, max_width=room)
    at = (x, top + HINT_DROP)
    room = width - 2 * INSET
    canvas.text(_hint(state), at, size=16, colour=style.MUTED, face="Medium", max_width=room)
    if findings and findings.course:
        _draw_legend(canvas, left + width, top + VERDICT_DROP)


def draw_invitation(canvas: Canvas, centre: Point) -> None:
    """Tells a newcomer how to begin, in the middle of an empty map."""
    x, y = centre
    width, height = INVITATION_SIZE
    room = width - 2 * INSET
    canvas.plate((x - width / 2, y - height / 2, width, height))
    heading_y = y - 38
    first_line_y = y + 14
    second_line_y = y + 44
    canvas.heading(_("Draw a loop"), (x, heading_y), size=44, anchor="center", max_width=room)
    for words, line_y, colour in (
        (_("Drag all the way round, or click corner after corner."), first_line_y, style.WHITE),
        (_("It becomes a road with gates, a grid and posts."), second_line_y, style.MUTED),
    ):
        at = (x, line_y)
        canvas.text(
            words, at, size=20, colour=colour, anchor="center", face="Medium", max_width=room
        )


def _draw_legend(canvas: Canvas, right: float, y: float) -> None:
    """What the colours of the rivals' line mean."""
    start = right - SCALE_INSET
    for step in range(SCALE_STEPS):
        # Each is one unit too wide, so that rounding to pixels leaves no gaps.
        area = (start + SCALE_PITCH * step, y - SCALE_HEIGHT // 2, SCALE_PITCH + 1, SCALE_HEIGHT)
        canvas.surface.fill(speed_colour(step / (SCALE_STEPS - 1)), canvas.rectangle(area))
    room = LEGEND_WIDTH - SCALE_INSET - 2 * INSET
    slow = _("Rivals, no rope: slow")
    canvas.text(
        slow, (start - INSET, y), size=14, colour=style.MUTED, anchor="midright", max_width=room
    )
    x = start + SCALE_PITCH * SCALE_STEPS + INSET - 1
    canvas.text(_("fast"), (x, y), size=14, colour=style.MUTED, max_width=right - x)


def _verdict(state: EditorState, findings: Findings | None) -> tuple[str, str]:
    """The words, and their colour."""
    if not state.document.objects:
        return _("An empty desert. Draw a road, or try Random."), style.CREAM
    if findings is None:
        return _("Checking…"), style.MUTED
    course = findings.course
    if course is None:
        return _problem_text(findings.problems), style.ORANGE
    if planning_notes := course.notes[len(course.level.notes) :]:  # the reader's come first
        return _("Ready, but {note}.").format(note=planning_notes[0]), style.GOLD
    settings = state.document.settings
    if settings.author_time is None:
        words = _(
            "Ready to race: {laps} × {metres:,.0f} m. Finish a test drive to set the author time."  # noqa: RUF001
        )
    else:
        words = _("Ready to race: {laps} × {metres:,.0f} m. Author time {time}.")  # noqa: RUF001
    metres = course.lap_length * METRES_PER_UNIT
    time = style.clock_text(settings.author_time)
    return words.format(laps=settings.laps, metres=metres, time=time), style.GREEN


def _problem_text(problems: list[Problem]) -> str:
    """A cause is worded to follow a colon, so it is given a sentence to stand in."""
    cause = problems[0].cause
    count = len(problems)
    if count == 1:
        return _("Not ready: {cause}").format(cause=cause)
    words = ngettext(
        "Not ready: {cause} ({count} marked)", "Not ready: {cause} ({count} marked)", count
    )
    return words.format(cause=cause, count=count)


def _hint(state: EditorState) -> str:
    if state.stroke:
        return _(
            "Come back to the green ring, or press Enter, to close the loop. Esc starts again."
        )
    if state.tool is Tool.DRAW:
        return _("The race goes the way that you draw. Arrows move the map; + and - zoom.")
    if isinstance(state.tool, Kind):
        use = _(USES.get(state.tool) or ROLE_USES[state.tool.role])
        words = _("{kind}: click to place. {use} Esc puts the tool down.")
        return words.format(kind=name_of(state.tool), use=use)
    if state.selection:
        return _("Drag it, or nudge it with the arrows. Click the sand to let go of it.")
    if state.draft.path and not state.draft.is_unsaved and state.document.objects:
        return _("The one file to share: {path}").format(path=state.draft.path)
    return _(
        "Drag a white dot to bend the road, or the sand to move the map. Add things from the left."
    )
