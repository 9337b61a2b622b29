"""Offers to let the arrow keys drive, since a newcomer who used them in the menus will try them."""

from game.input.bindings import ENTER_KEYS, default_bindings, key, keyboard_scheme, rebind
from game.input.devices import InputEvent
from game.scenes.race.session import RaceSession

ARROWS = {"thrust": key("UP"), "reverse": key("DOWN"), "left": key("LEFT"), "right": key("RIGHT")}
CAMERA_ACTIONS = ("look forward", "look back", "look left", "look right")


def offer_arrows(session: RaceSession, input_event: InputEvent) -> None:
    """Makes the offer when an arrow moves the camera, and takes it up when Enter is pressed."""
    for player_input, announcer, camera in zip(
        session.player_inputs, session.view.announcers, session.view.cameras, strict=True
    ):
        if player_input.keys != "keyboard" or session.is_autopilot:
            continue
        action = player_input.action_of(input_event)
        if input_event.pressed in ARROWS.values() and action in CAMERA_ACTIONS:
            announcer.offer_arrows()
        elif input_event.pressed in ENTER_KEYS and action is None and announcer.is_offering_arrows:
            _drive_with_arrows(session)
            announcer.confirm_arrows()
            camera.set_view(camera.view)  # which brings it back to the car


def _drive_with_arrows(session: RaceSession) -> None:
    game = session.game
    if game.bindings["keyboard"] == default_bindings()["keyboard"]:
        game.bindings["keyboard"] = keyboard_scheme(arrows_drive=True)
    else:  # the player's own choices stay
        for action, arrow in ARROWS.items():
            rebind(game.bindings, "keyboard", action, arrow)
    game.settings.bindings = game.bindings
    game.save()
