"""Step 1: a car with thrust and drag. W and S thrust; A and D turn."""

import pygame

from game.geometry.vector import Vector

WIDTH, HEIGHT = 120, 75  # of the desert, in units. A unit is one metre.
SCALE = 8  # pixels for each unit
KMH_PER_UNIT_SPEED = 3.6
MAX_SECONDS = 1 / 30  # a longer frame counts as this long, so the car never leaps
THRUST = 30  # units a second, gained each second
DRAG = 1.0  # how quickly momentum is lost, per second
TURN_RATE = 3.0  # radians a second. A whole turn is 6.28 radians.
HULL = [Vector(0, 2.4), Vector(1.5, -1.6), Vector(-1.5, -1.6)]  # a triangle that points north


class Car:
    """Its mass is 1, so its momentum is also its velocity."""

    def __init__(self):
        self.position = Vector(30, 20)
        self.momentum = Vector(0, 0)
        self.heading = 0  # radians clockwise from north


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


def draw(screen, font, car):
    screen.fill("burlywood")
    corners = [car.position + corner.rotated(car.heading) for corner in HULL]
    pixels = [(x * SCALE, (HEIGHT - z) * SCALE) for x, z in corners]  # pixels count downward
    pygame.draw.polygon(screen, "red3", pixels)
    speed = round(car.momentum.length() * KMH_PER_UNIT_SPEED)
    screen.blit(font.render(f"{speed} km/h", True, "black"), (24, 24))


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
        drive(car, held, seconds)
        car.position = Vector(car.position.x % WIDTH, car.position.z % HEIGHT)  # wrap at the edges
        draw(screen, font, car)
        pygame.display.flip()


if __name__ == "__main__":
    main()
