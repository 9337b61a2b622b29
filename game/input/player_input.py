"""The keys and pads that belong to one player, turned into Controls."""

from dataclasses import dataclass

from game.controls import Controls
from game.geometry.vector import Vector
from game.input.bindings import LEFT_CLICK, Bindings, key
from game.input.devices import PRESSED, Devices, InputEvent
from game.input.labels import any_of, full_screen_keys, label
from game.input.pads import Pad
from game.translation import _

AIMING_STICK = ("aim left", "aim right", "aim up", "aim down")
VIEW_ACTIONS = ("overhead", "cockpit", "chase", "next view")
KEYBOARD_SIDES = ["left", "right"]


Rows = list[tuple[str, str]]  # on the card of controls


@dataclass(frozen=True)
class PlayerInput:
    """One player's share of the devices. It answers in actions, such as "thrust", not in keys."""

    devices: Devices
    bindings: Bindings
    keys: str | None  # the name of a keyboard scheme
    pads: list[Pad]
    holds_tether: bool = True  # false if an assist lets a tap do

    @property
    def _uses_pad(self) -> bool:
        return self.keys is None or self.devices.latest_pad in self.pads

    def level(self, action: str) -> float:
        """How far an action's inputs are pressed, from 0 to 1."""
        devices = self.devices
        if self.keys and any(map(devices.is_down, self.bindings[self.keys].get(action, ()))):
            return 1.0
        if not self.pads:
            return 0.0
        names = self.bindings["pad"].get(action, ())
        levels = [
            1.0 if (pad, name) in devices.tapped else pad.levels.get(name, 0.0)
            for pad in self.pads
            for name in names
        ]
        return max(levels, default=0.0)

    def action_of(self, input_event: InputEvent) -> str | None:
        """The action that this player has just pressed, if any."""
        if input_event.pad is not None and input_event.pad not in self.pads:
            return None
        scheme = self.keys if input_event.pad is None else "pad"
        actions = self.bindings[scheme].items() if scheme else ()
        return next((action for action, names in actions if input_event.pressed in names), None)

    def label(self, action: str, max_inputs: int = 1) -> str:
        """Names the inputs on whichever device this player is using."""
        scheme = self.keys if self.keys and not self._uses_pad else "pad"
        return any_of(self.bindings[scheme].get(action, [])[:max_inputs])

    def views_label(self) -> str:
        """Names every input that changes the view."""
        labels = [self.label(action) for action in VIEW_ACTIONS]
        return " ".join(each for each in labels if each)

    def pause_label(self) -> str:
        return label("start" if self._uses_pad else key("ESCAPE"))

    def summary(self, tether: bool = True, weapons: bool = True) -> tuple[Rows, Rows]:
        """What each control does and which input it is: the main ones, and then the rest."""
        if self.keys is None and self.pads[0].instance is None:
            return [(_("Waiting for a gamepad"), _("Plug one in"))], []
        main = []
        if self._uses_pad:  # the triggers' names are too long to share a row
            main.append((_("Thrust"), self.label("thrust")))
            main.append((_("Reverse"), self.label("reverse")))
        else:
            main.append((_("Thrust, reverse"), self._both("thrust", "reverse")))
        main.append((_("Turn"), self._both("left", "right")))
        main.append((_("Boost"), self.label("boost")))
        if tether:
            meaning = _("Tether (hold)") if self.holds_tether else _("Tether (tap)")
            main.append((meaning, self.label("tether", max_inputs=2)))
        rows = []
        if weapons:
            rows.append((_("Torpedo"), self.label("torpedo")))
            rows.append((_("Scatter gun"), self.label("scatter", max_inputs=2)))
        if self.label("restart"):  # a row of its own would make the card too tall
            rows.append((_("Rescue, restart"), self._both("rescue", "restart")))
        else:
            rows.append((_("Rescue"), self.label("rescue")))
        rows.append((_("Views"), self.views_label()))
        rows.append((_("Pause"), self.pause_label()))
        if not self._uses_pad:
            rows.append((_("Full screen"), full_screen_keys()))
        return main, rows

    def _both(self, first: str, second: str) -> str:
        return _("{first}, {second}").format(first=self.label(first), second=self.label(second))

    def rumble(self, strength: float, seconds: float) -> None:
        for pad in self.pads:
            if self.keys is None or pad is self.devices.latest_pad:
                pad.rumble(strength, seconds)

    def controls(self, auto_thrust: bool, pointer_aim: Vector, screen_up: float) -> Controls:
        """`screen_up` is the heading of the top of this player's view, to aim a stick by."""
        reverse = self.level("reverse")
        thrust = self.level("thrust")
        if auto_thrust:
            thrust = 0.0 if reverse else 1.0
        scatter = self.level("scatter") >= PRESSED
        return Controls(
            thrust=thrust - reverse,
            steer=self.level("right") - self.level("left"),
            boost=self.level("boost") >= PRESSED,
            tether=self.level("tether") >= PRESSED,
            torpedo=self.level("torpedo") >= PRESSED,
            scatter=scatter,
            aim=self._aim(pointer_aim, screen_up) if scatter else None,
            rescue=self.level("rescue") >= PRESSED,
        )

    def _aim(self, pointer_aim: Vector, screen_up: float) -> Vector | None:
        """Toward the pointer for a click, or along the aiming stick. None is the usual way."""
        is_clicking = self.devices.is_down(LEFT_CLICK)
        if is_clicking and self.keys and LEFT_CLICK in self.bindings[self.keys]["scatter"]:
            return pointer_aim
        for pad in self.pads:
            left, right, up, down = (pad.levels.get(name, 0.0) for name in AIMING_STICK)
            if (stick := Vector(right - left, up - down)).length() >= PRESSED:
                return stick.rotated(screen_up)
        return None


def share_out_devices(players: int, devices: Devices, bindings: Bindings) -> list[PlayerInput]:
    """One player has everything. More take a pad each, and up to two share the keyboard."""
    if players == 1:
        return [PlayerInput(devices, bindings, "keyboard", devices.pads.places)]
    plugged = devices.pads.plugged_in()
    without_pad = players - len(plugged)
    if without_pad >= len(KEYBOARD_SIDES):
        schemes = KEYBOARD_SIDES
    elif without_pad == 1:
        schemes = ["keyboard"]
    else:
        schemes = []
    with_pad = players - len(schemes)
    # Players who still lack a pad get an empty place, which the next pad to be plugged in fills.
    devices.pads.place(max(0, with_pad - 1))
    pads = plugged + [pad for pad in devices.pads.places if pad not in plugged]
    on_keys = [PlayerInput(devices, bindings, keys=scheme, pads=[]) for scheme in schemes]
    on_pads = [PlayerInput(devices, bindings, keys=None, pads=[pad]) for pad in pads[:with_pad]]
    return on_keys + on_pads
