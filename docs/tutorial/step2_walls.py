"""Step 2: walls, the eight regions and a landing. Drive north, over the yellow ramp."""

import pygame

from game.geometry.collision import circle_touches_box, point_in_box, region_of
from game.geometry.shapes import Box
from game.geometry.vector import Vector

WIDTH, HEIGHT = 120, 75  # of the desert, in units. A unit is one metre.
SCALE = 8  # pixels for each unit
KMH_PER_UNIT_SPEED = 3.6
MAX_SECONDS = 1 / 30  # a longer frame counts as this long, so the car never leaps
THRUST = 30  # units a second, gained each second
DRAG = 1.0  # how quickly momentum is lost, per second
TURN_RATE = 3.0  # radians a second. A whole turn is 6.28 radians.
HULL = [Vector(0, 2.4), Vector(1.5, -1.6), Vector(-1.5, -1.6)]  # a triangle that points north
CAR_RADIUS = 1.6  # units: to a wall, the car is a circle
RESTITUTION = 0.4  # the share of its speed into a wall that a car gets back
NUDGE = 0.01  # units
GRAVITY = 32  # units a second, gained downward each second
LAUNCH_CLIMB = 14  # units a second upward, off the ramp
MIN_LAUNCH_SPEED = 12  # units a second
PLATFORM_HEIGHT = 1.2  # units
GROWTH = 0.15  # how much larger the car looks for each unit of height

# A box is its centre, half its width and half its length.
BLOCK = Box(Vector(80, 36), 12, 8)
PLATFORM = Box(Vector(30, 48), 8, 14)
RAMP = Box(Vector(30, 24), 4, 2)
WALLS = [
    BLOCK,
    Box(Vector(60, 0), 60, 2),
    Box(Vector(60, 75), 60, 2),
    Box(Vector(0, 37.5), 2, 37.5),
    Box(Vector(120, 37.5), 2, 37.5),
]


class Car:
    """As in step 1, but it can leave the ground."""

    def __init__(self):
        self.position = Vector(30, 8)
        self.momentum = Vector(0, 0)
        self.heading = 0  # radians clockwise from north
        self.height = 0  # units above the ground
        self.climb = 0  # units a second upward


def drive(car, held, seconds):
    """Moves the car on by this many seconds. `held` is the set of keys that are down."""
    if pygame.KSCAN_A in held:
        car.heading -= TURN_RATE * seconds
    if pygame.KSCAN_D in held:
        car.heading += TURN_RATE * seconds
    power = THRUST if pygame.KSCAN_W in held else 0
    if pygame.KSCAN_S in held:
        power -= THRUST / 2
    thrust = Vector.from_heading(car.heading) * power  # along the nose
    drag = car.momentum * -DRAG  # against the momentum, and in proportion to it
    car.momentum += (thrust + drag) * seconds
    car.position += car.momentum * seconds


def normal_of(point, box):
    """The direction straight out of the box. It depends on which of eight regions holds the point.

    (-1,  1) | (0,  1) | (1,  1)
    (-1,  0) |   box   | (1,  0)
    (-1, -1) | (0, -1) | (1, -1)
    """
    side, end = region_of(point, box).value
    if side == 0 or end == 0:  # beside a face
        return Vector(side, end).rotated(box.heading)
    corner = box.to_world(Vector(side * box.half_width, end * box.half_length))
    return (point - corner).unit()


def bounce(car, box):
    """If the car has hit the box, turns back the part of its momentum that goes into it."""
    if not circle_touches_box(car.position, CAR_RADIUS, box):
        return
    normal = normal_of(car.position, box)
    approach = -car.momentum.dot(normal)  # its speed straight into the box
    if approach > 0:
        car.momentum += normal * (approach * (1 + RESTITUTION))
    while circle_touches_box(car.position, CAR_RADIUS, box):  # move it back outside
        car.position += normal * NUDGE


def fall(car, seconds):
    """Gravity pulls the car down to the floor, which is the platform if it is above that."""
    floor = 0
    if car.height >= PLATFORM_HEIGHT and circle_touches_box(car.position, CAR_RADIUS, PLATFORM):
        floor = PLATFORM_HEIGHT
    car.climb -= GRAVITY * seconds
    car.height += car.climb * seconds
    if car.height <= floor:  # a landing: it stops falling, and does not bounce
        car.height = floor
        car.climb = 0


def step(car, held, seconds):
    drive(car, held, seconds)
    for wall in WALLS:
        bounce(car, wall)
    if car.height < PLATFORM_HEIGHT:  # to a low car, the platform is just another wall
        bounce(car, PLATFORM)
    is_fast = car.momentum.length() >= MIN_LAUNCH_SPEED
    if car.height == 0 and is_fast and point_in_box(car.position, RAMP):
        car.climb = LAUNCH_CLIMB
    fall(car, seconds)


def to_screen(point):
    return point.x * SCALE, (HEIGHT - point.z) * SCALE  # pixels count downward


def draw_polygon(screen, colour, corners):
    pygame.draw.polygon(screen, colour, [to_screen(corner) for corner in corners])


def draw_regions(screen, car):
    """The block's faces, made longer, divide the ground into the eight regions."""
    corners = BLOCK.corners()
    for index in range(4):
        start, end = corners[index - 1], corners[index]
        beyond = (end - start).unit() * 14
        pygame.draw.line(screen, "white", to_screen(start - beyond), to_screen(end + beyond))
    tip = car.position + normal_of(car.position, BLOCK) * 7
    pygame.draw.line(screen, "blue", to_screen(car.position), to_screen(tip), 3)


def draw(screen, font, car):
    screen.fill("burlywood")
    draw_polygon(screen, "gold", RAMP.corners())
    draw_polygon(screen, "lightsteelblue", PLATFORM.corners())
    for wall in WALLS:
        draw_polygon(screen, "gray25", wall.corners())
    draw_regions(screen, car)
    size = 1 + GROWTH * car.height
    draw_polygon(screen, "red3", [car.position + p.rotated(car.heading) * size for p in HULL])
    speed = round(car.momentum.length() * KMH_PER_UNIT_SPEED)
    region = region_of(car.position, BLOCK).name
    words = f"{speed} km/h    height {car.height:.1f}    region {region}"
    screen.blit(font.render(words, True, "black"), (24, 24))


def main():
    pygame.init()
    screen = pygame.display.set_mode((WIDTH * SCALE, HEIGHT * SCALE))
    pygame.key.stop_text_input()  # or a held key may open a menu of accents
    font = pygame.font.Font(None, 36)
    clock = pygame.time.Clock()
    car = Car()
    held = set()
    while True:  # the game loop: read the keys, move, draw
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return
            if event.type == pygame.KEYDOWN:
                held.add(event.scancode)  # a scancode is a key's place, on any keyboard
            if event.type == pygame.KEYUP:
                held.discard(event.scancode)
        seconds = min(clock.tick(60) / 1000, MAX_SECONDS)
        step(car, held, seconds)
        draw(screen, font, car)
        pygame.display.flip()


if __name__ == "__main__":
    main()
