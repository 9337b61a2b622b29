"""Which input does what.

An input has a name: "key 26" (a scancode, so a place on the keyboard whatever letter is printed
there), "mouse 1", or a pad's button or half-axis such as "south" or "stick left".
"""

import pygame

from game.translation import N_

Scheme = dict[str, list[str]]  # action to inputs
Bindings = dict[str, Scheme]  # by the scheme's name

DRIVING = {
    "thrust": N_("Thrust"),
    "reverse": N_("Reverse"),
    "left": N_("Turn left"),
    "right": N_("Turn right"),
    "boost": N_("Start, boost"),
    "tether": N_("Tether (hold)"),
    "torpedo": N_("Torpedo"),
    "scatter": N_("Scatter gun"),
    "rescue": N_("Rescue"),
}
ACTIONS = {
    **DRIVING,
    "restart": N_("Restart"),
    "overhead": N_("Overhead view"),
    "cockpit": N_("Cockpit view"),
    "chase": N_("Chase view"),
    "next view": N_("Next view"),
    "look forward": N_("Camera forward"),
    "look back": N_("Camera back"),
    "look left": N_("Camera left"),
    "look right": N_("Camera right"),
}
SCHEME_TITLES = {
    "keyboard": N_("Keyboard"),
    "left": N_("Shared keyboard, left"),
    "right": N_("Shared keyboard, right"),
    "pad": N_("Gamepad"),
}
SHARING = {"left": "right", "right": "left"}  # the scheme on the other side of the keyboard
LEFT_CLICK = "mouse 1"
RIGHT_CLICK = "mouse 3"


def key(name: str) -> str:
    return f"key {getattr(pygame, f'KSCAN_{name}')}"


def keys(*names: str) -> list[str]:
    return [key(name) for name in names]


ENTER_KEYS = keys("RETURN", "KP_ENTER")


def keyboard_scheme(arrows_drive: bool = False) -> Scheme:
    """For one player with the whole keyboard."""
    scheme = {
        "thrust": keys("W"),
        "reverse": keys("S"),
        "left": keys("A"),
        "right": keys("D"),
        "boost": keys("SPACE"),
        "tether": keys("J", "LSHIFT"),
        "torpedo": keys("K"),
        "scatter": [*keys("L"), LEFT_CLICK],
        "rescue": keys("R"),
        "restart": keys("BACKSPACE"),
        "overhead": keys("1"),
        "cockpit": keys("2"),
        "chase": keys("3"),
        "look forward": keys("UP"),
        "look back": keys("DOWN"),
        "look left": keys("LEFT"),
        "look right": keys("RIGHT"),
    }
    if arrows_drive:
        scheme |= {
            "thrust": keys("UP"),
            "reverse": keys("DOWN"),
            "left": keys("LEFT"),
            "right": keys("RIGHT"),
            "tether": keys("Z", "LSHIFT"),
            "torpedo": keys("X"),
            "scatter": [*keys("C"), LEFT_CLICK],
            "look forward": keys("W"),
            "look back": keys("S"),
            "look left": keys("A"),
            "look right": keys("D"),
        }
    return scheme


def default_bindings() -> Bindings:
    """Shift is never a first choice: on Windows, five presses open the Sticky Keys prompt."""
    return {
        "keyboard": keyboard_scheme(),
        "left": {
            "thrust": keys("W"),
            "reverse": keys("S"),
            "left": keys("A"),
            "right": keys("D"),
            "boost": keys("SPACE"),
            "tether": keys("F", "LSHIFT"),
            "torpedo": keys("Q"),
            "scatter": keys("E"),
            "rescue": keys("R"),
            "next view": keys("1"),
            "restart": keys("BACKSPACE"),
        },
        "right": {
            "thrust": keys("UP"),
            "reverse": keys("DOWN"),
            "left": keys("LEFT"),
            "right": keys("RIGHT"),
            "boost": keys("SLASH"),
            "tether": keys("L", "RSHIFT"),
            "torpedo": keys("PERIOD"),
            "scatter": keys("COMMA"),
            "rescue": keys("M"),
            "next view": keys("0"),
        },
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
