"""The numbers of the rules. Each comment gives the unit, then what raising the number does.

A unit (u) is one metre, so u/s is a speed and u/s² an acceleration. 1/s is a rate per second.
"""

from dataclasses import dataclass
from math import radians

from game.translation import N_

STEP_SECONDS = 1 / 60
METRES_PER_UNIT = 1.0
KMH_PER_UNIT_SPEED = 3.6 * METRES_PER_UNIT
MPH_PER_UNIT_SPEED = METRES_PER_UNIT * 3600 / 1609.344
MAX_TOP_SPEED = 110.0  # u/s: stands for the top speed of a car with little or no drag


@dataclass(frozen=True)
class Hull:
    """What differs between cars."""

    name: str = "kestrel"
    summary: str = N_("The all-rounder")
    thrust: float = 48.0  # u/s²: quicker off the line, and a higher top speed
    drag: float = 1.0  # 1/s: a lower top speed, and shorter coasting
    grip: float = 2.0  # 1/s: less sliding
    turn_rate: float = radians(180)  # rad/s: a sharper nose
    toughness: float = 1.0  # mass: less damage from weapons, and less shoved about
    # Its rope traits are multiples of what is usual, and each hull is known for one.
    trait: str = N_("Quick reel: an early press costs nothing")
    reach: float = 1.0  # anchors and cars light up from further away
    reel: float = 1.0  # slack is taken in sooner, for a tighter swing
    kick: float = 1.0  # a good release gives more speed
    tow: float = 1.0  # a tow hauls and tugs harder
    tow_charging: float = 1.0  # the tow is ready sooner

    @property
    def top_speed(self) -> float:
        """Where drag has grown to cancel thrust."""
        if self.drag * MAX_TOP_SPEED <= self.thrust:
            return MAX_TOP_SPEED
        return self.thrust / self.drag


HULLS = {
    hull.name: hull
    for hull in (
        Hull(reel=1.6),
        Hull(
            "needle",
            N_("Fastest in a straight line"),
            thrust=40.2,
            drag=0.805,
            grip=1.55,
            turn_rate=radians(165),
            toughness=0.9,
            trait=N_("Quick charge: its tow is ready sooner"),
            kick=0.6,
            tow_charging=1.7,
        ),
        Hull(
            "moth",
            N_("Corners on rails"),
            thrust=52.8,
            drag=1.14,
            grip=3.8,
            turn_rate=radians(205),
            toughness=0.85,
            trait=N_("Snap reel: the tightest swings, and a good kick"),
            reel=2.2,
            kick=1.25,
        ),
        Hull(
            "mule",
            N_("Shrugs off hits, and shoves"),
            thrust=42.45,
            drag=0.87,
            grip=1.9,
            turn_rate=radians(160),
            toughness=1.7,
            trait=N_("Heavy winch: its tow hauls and tugs hardest"),
            kick=0.85,
            tow=1.4,
        ),
        Hull(
            "hornet",
            N_("Leaps out of bends"),
            thrust=61.55,
            drag=1.34,
            grip=1.8,
            turn_rate=radians(200),
            toughness=0.8,
            trait=N_("Big kick: a good release gives far more"),
            kick=1.8,
        ),
        Hull(
            "manta",
            N_("Glides wide and keeps its speed"),
            thrust=36.9,
            drag=0.76,
            grip=2.6,
            turn_rate=radians(175),
            toughness=1.15,
            trait=N_("Long rope: it hooks from further away"),
            reach=1.25,
            kick=0.85,
        ),
    )
}
DEFAULT_HULL = HULLS["kestrel"]


@dataclass(frozen=True)
class CarTuning:
    """What all cars share."""

    length: float = 4.0  # units: only how big it looks
    radius: float = 1.6  # units: hits more things
    reverse_share: float = 0.5  # of forward thrust: stronger brakes
    steering_ramp: float = 0.15  # s from straight to full lock: gentler taps
    centring_ramp: float = 0.06  # s from full lock to straight: more overshoot


@dataclass(frozen=True)
class BoostTuning:
    """The boost, and how it overheats."""

    extra_thrust: float = 0.4  # of normal thrust: a faster boost
    overheat_after: float = 3.0  # s: longer bursts
    warning_before: float = 1.0  # s: an earlier warning
    cooling_share: float = 0.5  # of the heating rate: more boost a lap
    drag_factor: float = 2.0  # while overheated: a harsher penalty
    drag_seconds: float = 3.0  # s: a longer penalty
    lock_seconds: float = 10.0  # s: longer without boost
    min_health: float = 20.0  # health: boost is lost sooner


@dataclass(frozen=True)
class HealthTuning:
    """Damage and repair."""

    full: float = 100.0  # health: longer lives
    collision_cost: float = 1.0  # health: dearer mistakes
    collision_gap: float = 0.5  # s between counted collisions: cheaper pile-ups
    contact_memory: float = 0.3  # s out of touch before a contact is new: cheaper scraping
    unharmed_above: float = 80.0  # health: damage shows sooner
    thrust_loss: float = 0.12  # share lost just before wrecking: slower damaged cars
    steering_loss: float = 0.2  # share lost just before wrecking: clumsier damaged cars
    repair_rate: float = 30.0  # health/s: more from a repair strip


@dataclass(frozen=True)
class ContactTuning:
    """Bounces off walls and other cars."""

    restitution: float = 0.4  # share of the approach returned by a wall: a livelier bounce
    car_restitution: float = 0.3  # the same between cars
    settle_speed: float = 5.0  # u/s of approach below which a car slides: fewer small bounces
    scrape_drag: float = 0.7  # 1/s: riding a wall is slower
    hits_per_step: int = 4  # more exact in tight corners, and slower
    crash_speed: float = 12.0  # u/s of approach to a car: fewer bumps end a run of good releases
    car_height: float = 1.0  # units: harder to jump over a car


@dataclass(frozen=True)
class GroundTuning:
    """Jumps, patches and the edge of the desert."""

    gravity: float = 32.0  # u/s²: shorter jumps
    launch_climb: float = 14.0  # u/s: higher, longer jumps
    min_launch_speed: float = 12.0  # u/s: a ramp needs more of a run-up
    pad_thrust: float = 1.0  # extra, as a share of normal thrust: stronger boost pads
    pad_seconds: float = 0.6  # s: a longer push
    sand_drag: float = 1.9  # factor: loose sand slows more
    slick_grip: float = 0.0  # factor: less slippery slicks
    boundary_push: float = 6.0  # u/s² for each unit outside: a firmer boundary
    boundary_drag: float = 2.0  # 1/s outside: deeper sand there


@dataclass(frozen=True)
class TetherTuning:
    """The hook and its rope."""

    reach: float = 45.0  # units: anchors light up sooner
    shortest: float = 7.0  # units: wider tightest swings
    hook_speed: float = 400.0  # u/s: a quicker catch
    reel_speed: float = 46.0  # u/s: an early press costs less
    stow_speed: float = 110.0  # u/s: a released rope is back sooner
    press_buffer: float = 0.15  # s: a tap may come earlier before an anchor lights
    nose_follow: float = 14.0  # 1/s: the nose holds closer to the tangent
    steering_share: float = 0.25  # of normal steering on the rope: more say over the nose


@dataclass(frozen=True)
class SlingTuning:
    """The grade of a release, and what a good one earns."""

    perfect_within: float = 0.045  # s from the best moment: more perfect releases
    good_within: float = 0.12  # s from the best moment: more good ones
    good_kick: float = 6.0  # u/s: a good release is worth more
    perfect_kick: float = 12.0  # u/s: so is a perfect one
    chain_kick: float = 0.5  # u/s more for each release before it in the chain
    max_chain_links: int = 5  # that add to the kick: a long chain is worth more
    cue_before: float = 0.2  # s before the best moment: an earlier signal to let go
    far_aim: float = 52.0  # units along the route to where a release should head: a later one
    near_aim: float = 36.0  # the same, where another bend follows at once
    min_swing: float = radians(30)  # rad: a grade needs a longer swing
    max_swing: float = radians(290)  # rad: a longer swing is still not a spin
    min_road: float = 8.0  # units of new road: a swing must get further to earn a grade
    min_speed: float = 12.0  # u/s: a slow swing gets no grade


@dataclass(frozen=True)
class SlipstreamTuning:
    """The wake behind a car."""

    drag_share: float = 0.8  # of the usual drag: a weaker slipstream
    length: float = 45.0  # units: a longer wake
    half_width: float = 5.0  # units, at the car: easier to get into
    widening: float = 0.33  # units for each unit behind: the same, further back
    min_speed: float = 15.0  # u/s: a slow car leaves no wake


@dataclass(frozen=True)
class TowTuning:
    """Hooking the car ahead. A full charge is 1."""

    good_charge: float = 0.25  # for a good release: more tows
    perfect_charge: float = 0.34  # for a perfect one
    slipstream_charge: float = 0.08  # for each second in a slipstream
    rest_seconds: float = 15.0  # s from one tow to the next: fewer tows
    reach: float = 30.0  # units: a car lights up from further back
    shortest: float = 8.0  # units: a nearer car does not light up
    cone: float = radians(28)  # rad to each side: a car lights up further round a bend
    seconds: float = 1.2  # s: a longer haul
    pull: float = 30.0  # u/s²: a quicker haul
    tug: float = 10.0  # u/s² back on the car that is hooked: it loses more
    kick: float = 4.0  # u/s on letting go: it shoots further past
    full_kick_after: float = 0.5  # s: a short tow earns less of that kick
    passing_gap: float = 4.6  # units to the side of the hooked car: a wider pass


@dataclass(frozen=True, eq=False)
class WeaponTuning:
    """One weapon, and each projectile that it fires."""

    recharge: float  # s: fewer shots
    speed: float  # u/s on top of the car's: harder to dodge
    range: float  # units gained on the car: longer shots
    damage: float  # health, for each projectile: more wrecks
    shove: float  # u/s, for each projectile: hits upset a car more
    radius: float  # units: easier to hit with
    projectiles: int = 1
    spread: float = 0.0  # rad from first projectile to last: a wider fan
    recoil: float = 0.0  # u/s: a harder kick


@dataclass(frozen=True)
class BlastTuning:
    """What a bomb does when it goes off."""

    radius: float = 11.0  # units: catches more cars
    damage: float = 12.0  # health at the centre: more wrecks
    shove: float = 24.0  # u/s at the centre: throws cars further
    rearm_seconds: float = 8.0  # s: longer safe for those behind


@dataclass(frozen=True)
class RaceTuning:
    """The start, the size of the field, and getting lost or stuck."""

    countdown_from: int = 3  # one second each
    default_cars: int = 8
    max_cars: int = 12
    missed_gate_after: float = 6.0  # units past a gate: a later warning
    wrong_way_after: float = 0.3  # s going backward: a later warning
    rescue_setback: float = 6.0  # units: a dearer rescue
    rescue_gap: float = 1.0  # s between rescues
    retire_after: float = 45.0  # s with no progress: more patience with a stuck rival
    wait_for_player: float = 30.0  # s with no progress, once others are done: a longer wait


CAR = CarTuning()
BOOST = BoostTuning()
HEALTH = HealthTuning()
CONTACT = ContactTuning()
GROUND = GroundTuning()
TETHER = TetherTuning()
SLING = SlingTuning()
SLIPSTREAM = SlipstreamTuning()
TOW = TowTuning()
TORPEDO = WeaponTuning(recharge=6.0, speed=70.0, range=55.0, damage=6.0, shove=7.0, radius=0.7)
SCATTER = WeaponTuning(
    recharge=7.0,
    speed=90.0,
    range=18.0,
    damage=1.0,
    shove=1.5,
    radius=0.3,
    projectiles=7,
    spread=radians(40),
    recoil=15.0,
)
BLAST = BlastTuning()
RACE = RaceTuning()
