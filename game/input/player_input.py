"""A player's seat: the keys and pads that are theirs, turned into Controls."""

from dataclasses import dataclass

from game.controls import Controls
from game.geometry.vector import Vector
from game.input.bindings import Bindings
from game.input.devices import PRESSED, Devices, InputEvent
from game.input.labels import FULL_SCREEN_KEYS, label
from game.input.pads import Pad

CLICK = "mouse 1"
AIMING_STICK = ("aim left", "aim right", "aim up", "aim down")


@dataclass(frozen=True)
class PlayerInput:
    devices: Devices
    bindings: Bindings
    keys: str | None  # the name of a keyboard scheme
    pads: list[Pad]

    @property
    def _uses_pad(self) -> bool:
        return self.keys is None or self.devices.latest_pad in self.pads

    def level(self, action: str) -> float:
        """How far an action's inputs are pressed, from 0 to 1."""
        devices = self.devices
        for name in self.bindings[self.keys].get(action, ()) if self.keys else ():
            if name in devices.held or (None, name) in devices.tapped:
                return 1.0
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

    def label(self, action: str, most: int = 1) -> str:
        """Names the inputs on whichever device this player is using."""
        scheme = self.keys if self.keys and not self._uses_pad else "pad"
        names = self.bindings[scheme].get(action, [])
        return " or ".join(map(label, names[:most]))

    def summary(self, tether: bool = True, weapons: bool = True) -> list[tuple[str, str]]:
        """What each control does and which input it is, for the waiting screen."""
        if self.keys is None and self.pads[0].instance is None:
            return [("Waiting for a gamepad", "Plug one in")]
        label = self.label
        views = " ".join(filter(None, map(label, ("overhead", "cockpit", "chase", "next view"))))
        pedals = [("Thrust, reverse", f"{label('thrust')}, {label('reverse')}")]
        if self._uses_pad:  # the triggers' names are too long to share a row
            pedals = [("Thrust", label("thrust")), ("Reverse", label("reverse"))]
        recovery = ("Rescue", label("rescue"))
        if label("restart"):  # a row of its own would make the card too tall
            recovery = ("Rescue, restart", f"{label('rescue')}, {label('restart')}")
        rows = [
            *pedals,
            ("Turn", f"{label('left')}, {label('right')}"),
            ("Boost", label("boost")),
            ("Tether (hold)", label("tether", most=2) if tether else ""),
            ("Torpedo", label("torpedo") if weapons else ""),
            ("Scatter gun", label("scatter", most=2) if weapons else ""),
            recovery,
            ("Views", views),
            ("Pause", "Start" if self._uses_pad else "Esc"),
            ("Full screen", "" if self._uses_pad else FULL_SCREEN_KEYS),
        ]
        return [row for row in rows if row[1]]

    def rumble(self, strength: float, seconds: float) -> None:
        for pad in self.pads:
            if self.keys is None or pad is self.devices.latest_pad:
                pad.rumble(strength, seconds)

    def controls(self, auto_thrust: bool, pointer_aim: Vector, screen_up: float) -> Controls:
        """`screen_up` is the heading of the top of this player's view, to aim a stick by."""
        reverse = self.level("reverse")
        thrust = float(not reverse) if auto_thrust else self.level("thrust")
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
        is_clicking = CLICK in self.devices.held or (None, CLICK) in self.devices.tapped
        if is_clicking and self.keys and CLICK in self.bindings[self.keys]["scatter"]:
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
    keyboards = ["left", "right"] if without_pad >= 2 else ["keyboard"] * without_pad
    # Players who still lack a pad get an empty place, which the next pad to be plugged in fills.
    devices.pads.place(max(0, players - len(keyboards) - 1))
    pads = plugged + [pad for pad in devices.pads.places if pad not in plugged]
    player_inputs = [PlayerInput(devices, bindings, keys, []) for keys in keyboards]
    return player_inputs + [
        PlayerInput(devices, bindings, None, [pad]) for pad in pads[: players - len(player_inputs)]
    ]
