"""The menus teach the arrow keys, so a newcomer tries to drive with them. One key makes it so."""

from game.input.bindings import default_bindings, key, keyboard_scheme, rebind
from game.input.devices import Signal
from game.scenes.outing import Outing

ARROWS = {"thrust": key("UP"), "reverse": key("DOWN"), "left": key("LEFT"), "right": key("RIGHT")}
ACCEPTING_KEYS = (key("RETURN"), key("KP_ENTER"))


def offer_arrows(outing: Outing, signal: Signal) -> None:
    """Makes the offer when an arrow moves the camera, and takes it up when Enter is pressed."""
    for seat, dialogue, camera in zip(
        outing.seats, outing.screen.dialogues, outing.screen.cameras, strict=True
    ):
        if seat.keys != "keyboard" or outing.plan.autopilot:
            continue
        action = seat.action_of(signal)
        if signal.pressed in ARROWS.values() and action and action.startswith("look "):
            dialogue.offer_arrows()
        elif signal.pressed in ACCEPTING_KEYS and action is None and dialogue.is_offering_arrows:
            _drive_with_arrows(outing)
            dialogue.confirm_arrows()
            camera.set_view(camera.view)  # which brings it back to the car


def _drive_with_arrows(outing: Outing) -> None:
    game = outing.game
    if game.bindings["keyboard"] == default_bindings()["keyboard"]:
        game.bindings["keyboard"] = keyboard_scheme(arrows_drive=True)
    else:  # the player's own choices stay
        for action, arrow in ARROWS.items():
            rebind(game.bindings, "keyboard", action, arrow)
    game.settings.bindings = game.bindings
    game.save()
