"""Every kind of particle, and every way in which the game throws them out.

To add an effect, add an Emitter here, and emit it from effects.py.
"""

from dataclasses import replace

from game.geometry.vector import Vector
from game.view.effects.glows import Style
from game.view.effects.particles import Emitter, ParticleStyle
from game.view.themes import Colour

WIND = Vector(1.6, 1.0)  # u/s
CAR_MIDDLE = 0.9  # units from the ground to the middle of a hovering car

WHITE = (255, 255, 255)
RED = (255, 79, 58)
YELLOW = (255, 210, 60)
BLUE = (53, 196, 255)
GREEN = (84, 224, 138)
PINK = (255, 111, 192)
CYAN = (40, 200, 240)
PARTY_COLOURS = (RED, YELLOW, BLUE, GREEN, PINK, WHITE)


def coloured(emitter: Emitter, colour: Colour) -> Emitter:
    """The same emitter, with particles that are one colour all their life."""
    return replace(emitter, style=replace(emitter.style, colour=colour, last_colour=colour))


# Styles

DUST = ParticleStyle(
    life=0.7,
    radius=0.6,
    last_radius=1.9,
    colour=WHITE,
    last_colour=WHITE,
    opacity=0.4,
    dot=Style.PUFF,
    lift=1.0,
)
SPARK = ParticleStyle(
    life=0.5,
    radius=0.26,
    last_radius=0.12,
    colour=(255, 246, 192),
    last_colour=(255, 112, 32),
    lift=-22.0,
    tail=0.035,
)
SMOKE = ParticleStyle(
    life=1.3,
    radius=0.5,
    last_radius=1.9,
    colour=(58, 48, 72),
    last_colour=(134, 124, 148),
    opacity=0.55,
    dot=Style.PUFF,
    drag=2.0,
    lift=3.0,
)
FIRE = ParticleStyle(
    life=0.6,
    radius=1.5,
    last_radius=0.5,
    colour=(255, 192, 64),
    last_colour=(255, 56, 16),
    opacity=0.9,
    drag=1.5,
    lift=9.0,
)
FIREBALL = ParticleStyle(
    life=0.75,
    radius=1.8,
    last_radius=3.4,
    colour=(255, 176, 40),
    last_colour=(255, 48, 16),
    drag=6.0,
    lift=5.0,
)
FLARE = ParticleStyle(
    life=0.55,
    radius=3.4,
    last_radius=1.2,
    colour=(255, 255, 224),
    last_colour=(255, 176, 32),
    drag=6.0,
    lift=12.0,
)
SOOT = ParticleStyle(
    life=2.0,
    radius=1.6,
    last_radius=3.6,
    colour=(48, 36, 60),
    last_colour=(124, 112, 144),
    opacity=0.75,
    dot=Style.PUFF,
    drag=4.5,
    lift=1.6,
)
DEBRIS = ParticleStyle(
    life=0.9,
    radius=0.28,
    last_radius=0.2,
    colour=(42, 34, 56),
    last_colour=(42, 34, 56),
    dot=Style.CHIP,
    drag=2.0,
    lift=-26.0,
)
SPARKLE = ParticleStyle(
    life=0.7,
    radius=0.55,
    last_radius=0.15,
    colour=(232, 255, 240),
    last_colour=(48, 224, 112),
    lift=7.0,
)
ENERGY = ParticleStyle(
    life=0.45, radius=0.34, last_radius=0.14, colour=WHITE, last_colour=CYAN, drag=4.0, tail=0.04
)
GREEN_SPARK = ParticleStyle(
    life=0.4, radius=0.28, last_radius=0.12, colour=WHITE, last_colour=GREEN, drag=2.5, tail=0.02
)
CONFETTI = ParticleStyle(
    life=2.6,
    radius=0.55,
    last_radius=0.45,
    colour=WHITE,
    last_colour=WHITE,
    dot=Style.CHIP,
    drag=1.6,
    lift=-3.0,
)

STEAM = replace(SMOKE, life=0.7, colour=WHITE, last_colour=(214, 210, 228), opacity=0.8)
EXHAUST = ParticleStyle(
    life=0.5,
    radius=0.6,
    last_radius=0.18,
    colour=(255, 232, 140),
    last_colour=(255, 72, 24),
    lift=2.0,
)

# Dust, which effects.py gives the colour of the track's ground

CRASH_DUST = Emitter(DUST, speed=5, height=CAR_MIDDLE)
LANDING_DUST = Emitter(DUST, speed=15, height=0.3, inherit=0.25)
DRIVING_DUST = Emitter(DUST, speed=5, height=0.2, inherit=0.2)
ROAD_DUST = replace(DRIVING_DUST, style=replace(DUST, opacity=0.13))

# Collisions and weapons

CRASH_SPARKS = Emitter(SPARK, speed=20, climb=9, height=CAR_MIDDLE, inherit=0.5)
SCRAPE_SPARKS = Emitter(SPARK, speed=9, climb=7, height=CAR_MIDDLE, inherit=0.5)
HIT_SPARKS = Emitter(SPARK, speed=22, climb=9, height=CAR_MIDDLE)
HIT_FIRE = Emitter(replace(FIRE, life=0.35), speed=14, height=CAR_MIDDLE, inherit=0.5)
MUZZLE_FLASH = Emitter(replace(FIRE, life=0.2), speed=8, height=CAR_MIDDLE, inherit=1.0)
TORPEDO_TRAIL = Emitter(ENERGY, speed=5, height=1.0)

# An explosion

BLAST_SOOT = Emitter(SOOT, speed=36, climb=3, height=0.6, wind=WIND * 3)
BLAST_FIREBALL = Emitter(FIREBALL, speed=38, climb=14, height=1.8)
BLAST_FLARE = Emitter(FLARE, speed=24, climb=14, height=3.0)
BLAST_SPARKS = Emitter(replace(SPARK, life=0.9), speed=56, climb=22, height=2.0)
BLAST_DEBRIS = Emitter(DEBRIS, speed=30, climb=20, height=2.0)

# Things that burn

BARREL_FIRE = Emitter(FIRE, speed=3, climb=2, height=2.3, wind=WIND * 4)
BARREL_SMOKE = Emitter(SMOKE, speed=1, climb=2, height=3.5, wind=WIND * 3)
BOOST_EXHAUST = Emitter(EXHAUST, speed=10, climb=2, inherit=0.45)
OVERHEAT_BURST = Emitter(
    replace(STEAM, radius=1.0, last_radius=2.6), speed=38, climb=5, inherit=0.9
)
OVERHEAT_STEAM = Emitter(STEAM, speed=6, climb=4, inherit=0.5)
OVERHEAT_EMBERS = Emitter(SPARK, speed=12, climb=8, inherit=0.7)
WRECK_PANELS = Emitter(
    replace(DEBRIS, life=2.2, radius=0.6, last_radius=0.5), speed=34, climb=22, inherit=0.6
)
WRECK_FIRE = Emitter(replace(FIRE, radius=1.9), speed=7, climb=4, inherit=0.9, wind=WIND * 2)
WRECK_SMOKE = Emitter(replace(SOOT, colour=(96, 84, 110), lift=5.0), 4, climb=4, wind=WIND * 12)
DAMAGE_SMOKE = Emitter(SMOKE, speed=1.5, height=0.4, inherit=0.2, wind=WIND * 5)
DAMAGE_FIRE = Emitter(FIRE, speed=2, climb=2, height=1.2, inherit=0.8, wind=WIND * 2)

# The tether, and rewards

HOOK_SPARKS = Emitter(ENERGY, speed=18, climb=6, height=4.0)
RELEASE_SPARKS = Emitter(GREEN_SPARK, speed=30, climb=6, height=CAR_MIDDLE, inherit=1.0)
PERFECT_SPARKS = Emitter(
    replace(GREEN_SPARK, life=0.6, radius=0.3, colour=(255, 240, 160), last_colour=YELLOW),
    speed=60,
    climb=9,
    height=CAR_MIDDLE,
    inherit=0.85,
)
TOW_SPARKS = Emitter(
    replace(ENERGY, radius=0.24, tail=0.015), 44, climb=6, height=CAR_MIDDLE, inherit=0.8
)
FLING_SPARKS = coloured(replace(PERFECT_SPARKS, speed=75, inherit=0.6), PINK)
PICK_UP_SPARKLES = Emitter(SPARKLE, speed=24, climb=8, height=CAR_MIDDLE, inherit=1.0)
SHIELD_SPARKS = coloured(replace(TOW_SPARKS, speed=36, inherit=1.0), WHITE)
FOUNTAIN = Emitter(replace(SPARK, life=0.9, radius=0.4, tail=0.01), 14, climb=20, inherit=0.9)
SILVER_FOUNTAIN = coloured(FOUNTAIN, (220, 230, 250))
BRONZE_FOUNTAIN = coloured(FOUNTAIN, (232, 148, 80))
SPARKLES = Emitter(SPARKLE, speed=8, climb=4, height=0.3, inherit=0.4)
CONFETTI_CANNONS = [
    coloured(Emitter(CONFETTI, speed=40, climb=15, height=2.0, inherit=0.9), colour)
    for colour in PARTY_COLOURS
]
FIREWORKS = [
    Emitter(replace(ENERGY, life=0.9, last_colour=colour), speed=30, climb=10, height=8.0)
    for colour in PARTY_COLOURS
]
