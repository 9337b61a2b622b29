"""What the game says to one player, decided from the race's events and the car's state."""

from math import inf

from game.entities.hover_car import HoverCar
from game.events import NO_CAR, Event, EventType
from game.race.race import STEPS_PER_SECOND, Race, RaceState
from game.translation import N_, _
from game.tuning import RACE
from game.ui import style
from game.ui.racing.words import driver_name, ordinal
from game.view.hud.adviser import Adviser, Labeller
from game.view.hud.battle import Battle, Pass
from game.view.hud.callouts import MIN_CHAIN, Callouts
from game.view.hud.chatter import Chatter
from game.view.hud.message import NOTHING, Message, prompt

MESSAGE_SECONDS = 2.0
GO_SECONDS = 1.0
OFFER_SECONDS = 5.0
STAGE_SECONDS = 1.2
PASS_SECONDS = 1.5
SCRAMBLE_SECONDS = 3.0  # after the start, in which places change too often to be news
STEPS_PER_RANKING = 3
MAX_GAP_SECONDS = 99.9
NEWS_SECONDS = 1.5
NEWS = {  # with the colour of each
    EventType.FALL: (N_("Into the pit! Swing over, or go round"), style.ORANGE),
    EventType.FLING: (N_("Flung by the crane!"), style.GOLD),
    EventType.CELL_TAKEN: (N_("Cell: recharged and cooled"), style.GREEN),
    EventType.SHIELD_TAKEN: (N_("Shield up"), style.CYAN),
}
CHAIN_BREAKERS = {  # if it was none of these, it was a crash
    EventType.EARLY_RELEASE: N_("Chain x{links} broken: let go too early"),
    EventType.LATE_RELEASE: N_("Chain x{links} broken: let go too late"),
    EventType.FALL: N_("Chain x{links} broken by a fall"),
    EventType.RESCUE: N_("Chain x{links} broken by a rescue"),
}


class Announcer:
    """Chooses one player's words: the race's own (`panel`), and prompts and news (`banner`)."""

    def __init__(self, race: Race, car: HoverCar, label: Labeller) -> None:
        self.race = race
        self.car = car
        self.label = label
        self.ghost_times: list[float] = []  # at each gate, for the live gap
        self.adviser = Adviser(race, car, label)
        self.battle = Battle(race, car)
        self.callouts = Callouts(car, race.course)
        self.chatter = Chatter(race, car)
        self._chain = car.slings.chain  # as it was after the last step
        self._pass: Pass | None = None
        self._passed_at = -inf  # race time
        self._panel = NOTHING
        self._banner = NOTHING
        self._offered_until = -inf  # race time

    @property
    def is_offering_arrows(self) -> bool:
        return self.race.time < self._offered_until

    @property
    def recent_pass(self) -> Pass | None:
        return self._pass if self.race.time < self._passed_at + PASS_SECONDS else None

    def offer_arrows(self) -> None:
        self._offered_until = self.race.time + OFFER_SECONDS

    def confirm_arrows(self) -> None:
        self._offered_until = -inf
        text = _("Arrows drive. Tether: {key}").format(key=self.label("tether"))
        self._banner = Message(text, style.GREEN, max(self.race.time, 0.0) + MESSAGE_SECONDS)

    def react(self, events: list[Event]) -> None:
        """Called after every step."""
        car = self.car
        self.adviser.update()
        for event in events:
            if event.car in (car.index, NO_CAR):
                self.adviser.hear(event)
                self._announce(event)
        self.callouts.react(events, self.race.time)
        if self._chain >= MIN_CHAIN and car.slings.chain == 0 and car.is_racing:
            self._announce_broken_chain(events)
        self._chain = car.slings.chain
        if self.race.steps % STEPS_PER_RANKING == 0 or not car.is_racing:
            for change in self.battle.update():
                if self.race.time > SCRAMBLE_SECONDS and car.is_racing:
                    self._announce_pass(change)
            self._drop_stale_news()

    def _announce_broken_chain(self, events: list[Event]) -> None:
        now = self.race.time
        own = [event.kind for event in events if event.car == self.car.index]
        cause = next((kind for kind in CHAIN_BREAKERS if kind in own), None)
        text = _(CHAIN_BREAKERS[cause]) if cause else _("Chain x{links} broken by a crash")
        self._banner = Message(text.format(links=self._chain), style.ORANGE, now + NEWS_SECONDS)
        if cause is not EventType.RESCUE:
            self.callouts.break_chain(now)

    def _drop_stale_news(self) -> None:
        if self._banner.place not in (None, self.battle.place):
            self._banner = NOTHING
        if self._pass and not self.battle.still_holds(self._pass):
            self._pass = None
        self.chatter.drop_stale_remark(self.battle)

    def _announce_pass(self, change: Pass) -> None:
        now = self.race.time
        self._pass = change
        self._passed_at = now
        self.chatter.hear_pass(change)
        if not change.is_gain:
            text = _("Passed by {driver}")
            colour = style.ORANGE
        elif self.battle.has_clear_lead:
            text = _("Into the lead!")
            colour = style.GOLD
        else:
            text = _("Past {driver}, into {place}!")
            colour = style.GREEN
        text = text.format(
            driver=driver_name(change.other.entrant), place=ordinal(self.battle.place)
        )
        self._banner = Message(
            text,
            colour,
            now + PASS_SECONDS,
            is_urgent=self.battle.has_clear_lead,
            place=self.battle.place,
        )

    def _announce(self, event: Event) -> None:
        now = self.race.time
        if event.kind is EventType.GO:
            self._panel = Message(_("Go!"), style.GREEN, now + GO_SECONDS, is_countdown=True)
        elif event.kind is EventType.STAGE:
            self._complete_stage(round(event.value))
        elif event.kind is EventType.LAP:
            self._complete_stage(len(self.race.course.gates))
        elif event.kind is EventType.FINISH:
            self._show_gap()
        elif event.kind is EventType.FINAL_LAP and not self.ghost_times:
            self._banner = Message(
                _("Final lap"), style.GOLD, now + MESSAGE_SECONDS, is_urgent=True
            )
        elif event.kind in NEWS:
            words, colour = NEWS[event.kind]
            self._banner = Message(_(words), colour, now + NEWS_SECONDS)
        elif event.kind is EventType.RELEASE_CUE:
            if self.adviser.teaches_tether and self.adviser.tether_style != "auto":
                self.callouts.cue_release(now)
        elif event.kind in (EventType.TOW_HOOKED, EventType.TOWED):
            self.chatter.hear_tow(event)

    def gap_text(self, other: HoverCar) -> str:
        """How a car that is next to this one in the standings compares with it."""
        if not other.is_racing:
            return _("home") if other.has_finished else _("out")
        seconds = min(self.battle.gap_to(other), MAX_GAP_SECONDS)
        return _("{seconds} s").format(seconds=f"{seconds:.1f}")

    def _complete_stage(self, stage: int) -> None:
        text = _("Stage {stage} complete").format(stage=stage)
        self._panel = Message(text, style.MUTED, self.race.time + STAGE_SECONDS, is_quiet=True)
        self._show_gap()

    def _show_gap(self) -> None:
        """How the time at the latest gate compares with the ghost's."""
        times = self.car.progress.gate_times
        if not 0 < len(times) <= len(self.ghost_times):
            return
        gap = times[-1] - self.ghost_times[len(times) - 1]
        text = _("{seconds} behind") if gap > 0 else _("{seconds} ahead")
        colour = style.ORANGE if gap > 0 else style.GREEN
        until = self.race.time + MESSAGE_SECONDS
        self._banner = Message(text.format(seconds=f"{abs(gap):.2f}"), colour, until)

    def lines(self) -> tuple[Message, str]:
        """The panel's main line and its small one. The race's own words are always on one."""
        panel = self.panel()
        banner = self.banner()
        if banner.text:
            return banner, panel.text or banner.detail or self._stage()
        status = self._status()
        if panel.is_quiet and status.text and not status.is_quiet:
            return status, panel.text
        if panel.text:
            return panel, ""
        return status, self._stage()

    @property
    def is_under_way(self) -> bool:
        """From "Go!" until this car's race is over."""
        return self.race.state is RaceState.RACING and self.car.is_racing

    def panel(self) -> Message:
        race = self.race
        car = self.car
        if race.state is RaceState.WAITING:
            return Message(_("Hit {key} to Start").format(key=self.label("boost")))
        if race.state is RaceState.COUNTDOWN:
            steps_left = -race.steps  # steps are counted from the start, so now they are negative
            count = min(RACE.countdown_from, 1 + steps_left // STEPS_PER_SECOND)
            return Message(str(count), style.GOLD, is_countdown=True)
        if car.has_finished:
            return Message(_("Race complete"), style.GOLD)
        if car.is_wrecked:
            return Message(_("Wrecked: race over"), style.RED)
        if not car.is_racing:
            return Message(_("Retired: race over"), style.RED)
        # In the race itself it shows the latest news, such as "Go!" or "Stage 1 complete".
        return self._panel if race.time < self._panel.until else NOTHING

    def _stage(self) -> str:
        stages = len(self.race.course.gates)
        stage = self.car.progress.gates_passed % stages + 1
        return _("Stage {stage} of {stages}").format(stage=stage, stages=stages)

    def _status(self) -> Message:
        """What is going well, or what to aim for, when there is no news."""
        car = self.car
        if car.slings.chain >= MIN_CHAIN:
            return Message(_("Chain x{links}").format(links=car.slings.chain), style.GOLD)
        if car.drafting is not None and not car.tether.is_out:
            return Message(_("Slipstream"), style.CYAN)
        if (ahead := self.battle.ahead) and ahead.is_racing:
            text = _("Catch {driver}").format(driver=driver_name(ahead.entrant))
            return Message(text, style.MUTED, is_quiet=True)
        if self.battle.behind and not self.battle.ahead:
            return Message(_("In the lead"), style.MUTED, is_quiet=True)
        return NOTHING

    def banner(self) -> Message:
        """The most urgent thing that needs saying."""
        if self.is_offering_arrows:
            text = _("Enter: drive with the arrows")
            return prompt(text, style.CYAN, _("For now, they move the camera"))
        if self.is_under_way:
            adviser = self.adviser
            urgent = (
                adviser.alarm()
                or self._warning()
                or adviser.tether_lesson()
                or adviser.tow_lesson()
            )
            if urgent:
                return urgent
        return self._banner if self.race.time < self._banner.until else NOTHING

    def _warning(self) -> Message | None:
        """A mode may override this, to warn of a danger of its own."""
        return self.adviser.warning()
