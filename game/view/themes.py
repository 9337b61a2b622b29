"""The places that tracks are set in: their colours, ground tiles and scenery."""

from dataclasses import dataclass

from game.translation import N_

Colour = tuple[int, int, int]
GROUND_TILE_UNITS = 128  # world units along each side of a ground tile


@dataclass(frozen=True)
class Theme:
    """How a track looks. Nothing here changes how it drives."""

    title: str  # translate it when it is shown
    ground_tile: str  # a picture file under sprites/, with its suffix
    sky: str  # the sprite that tiles along the horizon
    ground_colour: Colour  # the tile's average, for maps and the far distance
    dust: Colour  # blown over the road and thrown up by cars
    road: Colour
    steel: Colour  # the paint on a steel deck, far from both the tarmac and the ground
    road_line: Colour
    kerb_a: Colour
    kerb_b: Colour
    barrier: Colour
    barrier_stripe: Colour
    trail: Colour  # the worn way across a level with no road
    shadow: Colour  # drawn translucent
    sky_top: Colour
    sky_horizon: Colour
    haze: Colour  # what distant things fade into
    dark: bool  # whether lamps and fires light the scene
    props: tuple[str, ...]  # small sprites, scattered beyond the barrier
    landmarks: tuple[str, ...]  # large sprites, placed once or twice


THEMES: dict[str, Theme] = {
    "noon": Theme(
        title=N_("Noon Dunes"),
        ground_tile="ground/noon.png",
        sky="sky/noon",
        ground_colour=(235, 183, 112),
        dust=(252, 220, 160),
        road=(62, 56, 74),
        steel=(38, 104, 176),
        road_line=(244, 236, 222),
        kerb_a=(222, 72, 56),
        kerb_b=(244, 236, 222),
        barrier=(216, 222, 232),
        barrier_stripe=(40, 180, 220),
        trail=(201, 134, 80),
        shadow=(74, 36, 84),
        sky_top=(47, 143, 224),
        sky_horizon=(196, 236, 244),
        haze=(248, 220, 174),
        dark=False,
        props=(
            "props/saguaro",
            "props/agave",
            "props/palm",
            "props/sandstone",
            "props/scrub",
            "props/skull",
            "props/dry_grass",
            "props/desert_flowers",
        ),
        landmarks=("props/oasis", "props/ribcage"),
    ),
    "canyon": Theme(
        title=N_("Red Canyon"),
        ground_tile="ground/canyon.png",
        sky="sky/canyon",
        ground_colour=(205, 108, 71),
        dust=(238, 160, 112),
        road=(58, 48, 64),
        steel=(52, 112, 178),
        road_line=(251, 228, 196),
        kerb_a=(22, 166, 160),
        kerb_b=(251, 238, 220),
        barrier=(240, 220, 192),
        barrier_stripe=(26, 140, 148),
        trail=(226, 148, 98),
        shadow=(64, 22, 62),
        sky_top=(74, 86, 180),
        sky_horizon=(255, 200, 140),
        haze=(242, 166, 120),
        dark=False,
        props=(
            "props/hoodoo",
            "props/red_rock",
            "props/juniper",
            "props/prickly_pear",
            "props/rubble",
            "props/mine_cart",
            "props/skull",
        ),
        landmarks=("props/mesa", "props/crater"),
    ),
    "salt": Theme(
        title=N_("Salt Flat"),
        ground_tile="ground/salt.png",
        sky="sky/salt",
        ground_colour=(231, 227, 224),
        dust=(252, 248, 240),
        road=(54, 63, 88),
        steel=(122, 128, 64),  # not blue, which would hide the brine
        road_line=(244, 246, 250),
        kerb_a=(42, 110, 224),
        kerb_b=(248, 248, 248),
        barrier=(255, 154, 60),
        barrier_stripe=(58, 52, 86),
        trail=(188, 176, 192),
        shadow=(60, 58, 130),
        sky_top=(28, 108, 212),
        sky_horizon=(216, 244, 250),
        haze=(240, 238, 244),
        dark=False,
        props=(
            "props/crystals",
            "props/salt_mound",
            "props/brine_pool",
            "props/solar_panel",
            "props/slate",
            "props/turbine",
            "props/survey_marker",
            "props/skull",
        ),
        landmarks=("props/stranded_ship", "props/pink_lake"),
    ),
    "night": Theme(
        title=N_("Night Refinery"),
        ground_tile="ground/night.png",
        sky="sky/night",
        ground_colour=(65, 66, 127),
        dust=(102, 96, 164),
        road=(52, 50, 80),
        steel=(158, 176, 186),
        road_line=(184, 188, 228),
        kerb_a=(244, 180, 40),
        kerb_b=(42, 38, 64),
        barrier=(108, 116, 164),
        barrier_stripe=(255, 92, 168),
        trail=(116, 102, 160),
        shadow=(8, 6, 30),
        sky_top=(7, 6, 30),
        sky_horizon=(92, 52, 132),
        haze=(55, 42, 102),
        dark=True,
        props=(
            "props/silo",
            "props/pipes",
            "props/floodlight",
            "props/container",
            "props/pumpjack",
            "props/drums",
            "props/glow_plant",
            "props/glow_moss",
        ),
        landmarks=("props/flare_stack", "props/refinery"),
    ),
    "rift": Theme(
        title=N_("Great Rift"),
        ground_tile="ground/rift.png",
        sky="sky/rift",
        ground_colour=(145, 158, 145),
        dust=(200, 204, 196),
        road=(66, 66, 82),
        steel=(44, 100, 172),
        road_line=(240, 238, 220),
        kerb_a=(226, 200, 62),
        kerb_b=(240, 238, 226),
        barrier=(226, 224, 214),
        barrier_stripe=(184, 64, 60),
        trail=(112, 104, 120),
        shadow=(36, 30, 78),
        sky_top=(36, 72, 104),
        sky_horizon=(255, 220, 164),
        haze=(180, 196, 184),
        dark=False,
        props=(
            "props/basalt",
            "props/basalt_steps",
            "props/vent",
            "props/bent_tree",
            "props/prayer_flags",
            "props/groundsel",
            "props/tussock",
            "props/heather",
        ),
        landmarks=("props/volcano", "props/basalt_organ", "props/stupa"),
    ),
    "city": Theme(
        title=N_("Buried City"),
        ground_tile="ground/city.png",
        sky="sky/city",
        ground_colour=(214, 173, 170),
        dust=(244, 200, 192),
        road=(72, 56, 88),
        steel=(40, 104, 172),
        road_line=(252, 232, 200),
        kerb_a=(58, 74, 164),
        kerb_b=(250, 234, 204),
        barrier=(244, 218, 172),
        barrier_stripe=(58, 74, 164),
        trail=(176, 116, 146),
        shadow=(66, 28, 100),
        sky_top=(78, 48, 132),
        sky_horizon=(255, 176, 132),
        haze=(234, 176, 172),
        dark=False,
        props=(
            "props/colonnade",
            "props/fallen_column",
            "props/obelisk",
            "props/tomb",
            "props/arch",
            "props/ruined_house",
            "props/cypress",
            "props/urns",
        ),
        landmarks=("props/great_dome", "props/colossus", "props/ziggurat"),
    ),
}
