"""Which input does what.

An input has a name: "key 26" (a scancode, so a place on the keyboard whatever letter is printed
there), "mouse 1", or a pad's button or half-axis such as "south" or "stick left".
"""

import pygame

Scheme = dict[str, list[str]]  # action to inputs
Bindings = dict[str, Scheme]

DRIVING = {
    "thrust": "Thrust",
    "reverse": "Reverse",
    "left": "Turn left",
    "right": "Turn right",
    "boost": "Start, boost",
    "tether": "Tether (hold)",
    "torpedo": "Torpedo",
    "scatter": "Scatter gun",
    "rescue": "Rescue",
}
ACTIONS = {
    **DRIVING,
    "restart": "Restart",
    "overhead": "Overhead view",
    "cockpit": "Cockpit view",
    "chase": "Chase view",
    "next view": "Next view",
    "look forward": "Camera forward",
    "look back": "Camera back",
    "look left": "Camera left",
    "look right": "Camera right",
}
SCHEME_TITLES = {
    "keyboard": "Keyboard",
    "left": "Shared keyboard, left",
    "right": "Shared keyboard, right",
    "pad": "Gamepad",
}
SHARING = {"left": "right", "right": "left"}


def key(name: str) -> str:
    return f"key {getattr(pygame, f'KSCAN_{name}')}"


def _keys(actions: list[str], names: str) -> Scheme:
    """Keys are given in the order of the actions, with a slash between alternatives."""
    choices = [[key(name) for name in each.split("/")] for each in names.split()]
    return dict(zip(actions, choices, strict=True))


def keyboard_scheme(arrows_drive: bool = False) -> Scheme:
    actions = [action for action in ACTIONS if action != "next view"]
    if arrows_drive:
        scheme = _keys(actions, "UP DOWN LEFT RIGHT SPACE Z/LSHIFT X C R BACKSPACE 1 2 3 W S A D")
    else:
        scheme = _keys(actions, "W S A D SPACE J/LSHIFT K L R BACKSPACE 1 2 3 UP DOWN LEFT RIGHT")
    scheme["scatter"].append("mouse 1")
    return scheme


def default_bindings() -> Bindings:
    """Shift is never a first choice: on Windows, five presses open the Sticky Keys prompt."""
    driving = [*DRIVING, "next view"]
    return {
        "keyboard": keyboard_scheme(),
        "left": _keys([*driving, "restart"], "W S A D SPACE F/LSHIFT Q E R 1 BACKSPACE"),
        "right": _keys(driving, "UP DOWN LEFT RIGHT SLASH L/RSHIFT PERIOD COMMA M 0"),
        "pad": {
            "thrust": ["right trigger"],
            "reverse": ["left trigger"],
            "left": ["stick left", "d-pad left"],
            "right": ["stick right", "d-pad right"],
            "boost": ["south"],
            "tether": ["right shoulder"],
            "torpedo": ["west"],
            "scatter": ["left shoulder"],
            "rescue": ["north"],
            "next view": ["select"],
        },
    }


def with_saved(saved: Bindings) -> Bindings:
    """The defaults, with whatever the player has changed."""
    bindings = default_bindings()
    for name, scheme in bindings.items():
        for action in scheme:
            scheme[action] = saved.get(name, {}).get(action) or scheme[action]
    for side in SHARING:
        _add_usual_tether_key(bindings, side)
    return bindings


def _add_usual_tether_key(bindings: Bindings, side: str) -> None:
    """Version 1.0 saved Shift as a side's only tether key. It gains the usual one, if free."""
    usual, shift = default_bindings()[side]["tether"]
    taken = [name for each in SHARING for inputs in bindings[each].values() for name in inputs]
    if bindings[side]["tether"] == [shift] and usual not in taken:
        bindings[side]["tether"] = [usual, shift]


def rebind(bindings: Bindings, scheme_name: str, action: str, pressed: str) -> None:
    """An action that had that input takes this one's old inputs, so none is ever left without."""
    scheme = bindings[scheme_name]
    freed = [each for each in scheme[action] if each != pressed]
    for nearby in (scheme, bindings[SHARING.get(scheme_name, scheme_name)]):
        for other, inputs in nearby.items():
            if pressed in inputs and inputs is not scheme[action]:
                nearby[other] = [each for each in inputs if each != pressed] or freed
    scheme[action] = [pressed]
