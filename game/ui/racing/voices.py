"""What each rival is known for, and what it says. drivers/characters.py has how it races."""

from dataclasses import dataclass

from game.entities.hover_car import Entrant
from game.translation import N_


@dataclass(frozen=True)
class Voice:
    """One rival's words, each spoken to a player. Pass them to `_` when they are shown."""

    habit: str  # short enough to read beside its car, at full speed
    description: str
    passing: str
    passed: str
    towing: str  # it has hooked the player
    towed: str
    winning: str  # it has finished ahead of the player
    losing: str


VOICES = {
    "Sirocco": Voice(
        habit=N_("Holds one line"),
        description=N_("Holds one line, and lets go right on time."),
        passing=N_("Right on schedule."),
        passed=N_("That was not in my notes."),
        towing=N_("A calculated loan."),
        towed=N_("Textbook. I approve."),
        winning=N_("Timing, my friend. Yours is coming along."),
        losing=N_("I shall be studying that race all night."),
    ),
    "Jackal": Voice(
        habit=N_("Takes every tow"),
        description=N_("Lurks behind you, and takes every tow."),
        passing=N_("Thanks for the lift!"),
        passed=N_("Good. I like it back here."),
        towing=N_("Going my way?"),
        towed=N_("Hey, that's my trick!"),
        winning=N_("Couldn't have done it without you. Really."),
        losing=N_("Slippery, you are. I need a longer rope."),
    ),
    "Mirage": Voice(
        habit=N_("Sweeps wide"),
        description=N_("Sweeps wide, and leaves the inside open."),
        passing=N_("Now you see me."),
        passed=N_("Was I ever there?"),
        towing=N_("May I have this dance?"),
        towed=N_("You caught a mirage!"),
        winning=N_("The long way round has the better view."),
        losing=N_("Beautiful. I almost stopped to watch."),
    ),
    "Gecko": Voice(
        habit=N_("Hugs the inside"),
        description=N_("Sticks to the inside, and swings tight."),
        passing=N_("Ooh, a gap!"),
        passed=N_("The outside? Really?"),
        towing=N_("Sticky fingers!"),
        towed=N_("Mind the tail!"),
        winning=N_("Hug the posts. They like it!"),
        losing=N_("You stuck to it better than I did!"),
    ),
    "Anvil": Voice(
        habit=N_("Blocks the way"),
        description=N_("Moves across to block. Tow your way past."),
        passing=N_("Wide load, coming through."),
        passed=N_("Who left the door open?"),
        towing=N_("Hope you can pull."),
        towed=N_("Heavy, aren't I?"),
        winning=N_("Keep at it, kid. Iron takes some beating."),
        losing=N_("Nobody gets round me. Except you."),
    ),
    "Zephyr": Voice(
        habit=N_("Rides slipstreams"),
        description=N_("Rides your slipstream, then slips by."),
        passing=N_("Just a breeze."),
        passed=N_("Lead on. I'll follow."),
        towing=N_("Shh. I'm not here."),
        towed=N_("Catching the wind?"),
        winning=N_("You make a lovely slipstream."),
        losing=N_("You took the wind right out of me."),
    ),
    "Nova": Voice(
        habit=N_("Always boosting"),
        description=N_("Boosts at every chance, ready or not."),
        passing=N_("Wheeeee!"),
        passed=N_("More boost. Got it!"),
        towing=N_("Even faster!"),
        towed=N_("Careful, I'm hot!"),
        winning=N_("Is something burning? Oh, I won!"),
        losing=N_("So fast! Again, again, again!"),
    ),
    "Oasis": Voice(
        habit=N_("Never rattled"),
        description=N_("Never rattled, and never fires a shot."),
        passing=N_("Pardon me, dear."),
        passed=N_("After you."),
        towing=N_("Lend me a hand?"),
        towed=N_("Happy to help."),
        winning=N_("Breathe out on the bends. Tea?"),
        losing=N_("Well driven, dear. Have some water."),
    ),
    "Cobalt": Voice(
        habit=N_("Shoots on sight"),
        description=N_("Fires at anything ahead. Keep moving."),
        passing=N_("Target overtaken."),
        passed=N_("Target is talented."),
        towing=N_("Locked on."),
        towed=N_("Alert: passenger."),
        winning=N_("Mission complete. Sorry about the dents."),
        losing=N_("Result: outraced. Feeling: impressed."),
    ),
    "Locust": Voice(
        habit=N_("Weaves about"),
        description=N_("All over the road. Anything can happen."),
        passing=N_("Left! No, right!"),
        passed=N_("Where did you come from?"),
        towing=N_("Hop, hop, hop!"),
        towed=N_("I don't know the way!"),
        winning=N_("I meant all of that. Most of it."),
        losing=N_("Straight lines! Why didn't I think of that?"),
    ),
    "Fennec": Voice(
        habit=N_("Starts fast, fades"),
        description=N_("First off the line, but cracks when chased."),
        passing=N_("Sorry! Sorry!"),
        passed=N_("I heard you coming!"),
        towing=N_("Is this all right?"),
        towed=N_("Eek!"),
        winning=N_("Is it over? Can I look now?"),
        losing=N_("Phew. It's calmer behind you."),
    ),
    "Ember": Voice(
        habit=N_("Charges late"),
        description=N_("Starts slowly, and charges at the end."),
        passing=N_("Warmed up now."),
        passed=N_("It's a long race."),
        towing=N_("Got a light?"),
        towed=N_("Fanning the flame?"),
        winning=N_("Only the last lap counts, youngster."),
        losing=N_("Left it too late. You burn bright."),
    ),
}


def voice_of(entrant: Entrant) -> Voice | None:
    """Players have none, nor has a driver with some other name."""
    return None if entrant.is_player else VOICES.get(entrant.name)
