"""Step 3: the rope. Hold J to hook the post, and let go of J to fly off."""

import pygame

from game.geometry.chain import Chain
from game.geometry.collision import bounced, circle_touches_box, normal_at
from game.geometry.outline import Outline
from game.geometry.rope import Rope
from game.geometry.shapes import Box
from game.geometry.sweep import segment_enters_box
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
REACH = 35  # units: the longest rope
GIVE = 0.1  # units that the rope may be too long, for one step, as it wraps a corner
POST = Vector(58, 38)

# A box is its centre, half its width and half its length.
BLOCK = Box(Vector(68, 42), 3, 3)
WALLS = [
    BLOCK,
    Box(Vector(60, 0), 60, 2),
    Box(Vector(60, 75), 60, 2),
    Box(Vector(0, 37.5), 2, 37.5),
    Box(Vector(120, 37.5), 2, 37.5),
]
OUTLINES = [Outline(BLOCK)]  # the corners on which the rope can catch


class Car:
    """As in step 1, with a rope."""

    def __init__(self):
        self.position = Vector(30, 20)
        self.momentum = Vector(0, 0)
        self.heading = 0  # radians clockwise from north
        self.rope = None  # while hooked: the line from the post, round any corners, to the car
        self.rope_length = 0  # units
        self.chain = None  # the same rope as it is drawn, hanging when it is loose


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


def bounce(car, box):
    """As in step 2. `normal_at` and `bounced` hold the sums that were written out there."""
    if circle_touches_box(car.position, CAR_RADIUS, box):
        normal = normal_at(car.position, box)
        car.momentum = bounced(car.momentum, normal, RESTITUTION)
        while circle_touches_box(car.position, CAR_RADIUS, box):
            car.position += normal * NUDGE


def can_hook(car):
    is_in_sight = segment_enters_box(car.position, POST, BLOCK) is None
    return is_in_sight and car.position.distance_to(POST) <= REACH


def hook(car):
    car.rope = Rope(POST, car.position)
    car.rope_length = car.rope.length()
    car.chain = Chain(car.rope.points())


def let_go(car):
    car.rope = None  # the momentum stays as it is, so the car leaves along the tangent


def pull(car):
    """A taut rope cancels motion away from the pivot, and keeps the rest."""
    pivot = car.rope.hinge()  # the post, or the last corner that the rope is bent round
    free_length = car.rope_length - car.rope.wrapped_length()
    if car.position.distance_to(pivot) <= free_length:
        return  # a loose rope does nothing
    outward = (car.position - pivot).unit()
    car.position = pivot + outward * free_length  # the rope does not stretch
    speed_away = car.momentum.dot(outward)
    if speed_away > 0:
        car.momentum -= outward * speed_away


def follow(car):
    """Takes the end of the rope to the car. On the way, it wraps and unwraps round corners."""
    old_position = car.rope.end
    car.rope.move_end(car.position, OUTLINES)
    if car.rope.length() > car.rope_length + GIVE:  # wound right up against the block
        car.position = old_position
        car.momentum = Vector(0, 0)
        car.rope.move_end(car.position, OUTLINES)
    slack = car.rope_length - car.rope.length()
    car.chain.step(car.rope.points(), slack, OUTLINES)


def step(car, held, seconds):
    if pygame.KSCAN_J in held and not car.rope and can_hook(car):
        hook(car)
    if pygame.KSCAN_J not in held and car.rope:
        let_go(car)
    drive(car, held, seconds)
    if car.rope:
        pull(car)
    for wall in WALLS:
        bounce(car, wall)
    if car.rope:
        follow(car)


def to_screen(point):
    return point.x * SCALE, (HEIGHT - point.z) * SCALE  # pixels count downward


def draw_polygon(screen, colour, corners):
    pygame.draw.polygon(screen, colour, [to_screen(corner) for corner in corners])


def draw(screen, font, car):
    screen.fill("burlywood")
    for wall in WALLS:
        draw_polygon(screen, "gray25", wall.corners())
    if car.rope:
        pygame.draw.lines(screen, "blue", False, [to_screen(p) for p in car.chain.points()], 3)
    pygame.draw.circle(screen, "green4" if can_hook(car) else "gray50", to_screen(POST), SCALE)
    draw_polygon(screen, "red3", [car.position + p.rotated(car.heading) for p in HULL])
    speed = round(car.momentum.length() * KMH_PER_UNIT_SPEED)
    words = f"{speed} km/h    Hold J while the post is green"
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
