"""Step 4: a whole race on the classic track. Space starts, W A S D drive, and R restarts."""

import pygame

import game.geometry
from game.geometry.collision import (
    bounced,
    circle_touches,
    circle_touches_circle,
    normal_at,
    point_in_box,
)
from game.geometry.shapes import Box, Circle
from game.geometry.vector import Vector, clamp

FOLDER = game.geometry.__path__[0] + "/../.."  # the clone: two folders up from game/geometry
WIDTH, HEIGHT = 120, 75  # of the view, in units. A unit is one metre.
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
RADIANS_PER_DEGREE = 3.14159265 / 180
HALF_SIZES = {"Wall": (0.95, 4.85), "Isle": (2.7, 3.4)}  # half the width and length, in units
STRUT_OFFSET = 8.6  # units from the middle of a gate to each strut
STRUT_RADIUS = 1.25  # units
LAPS = 3
COUNTDOWN_SECONDS = 3
MESSAGE_SECONDS = 1.5
PARTICLE_SECONDS = 0.6
MIN_SPARK_SPEED = 3  # units a second: a gentler bump throws no sparks

# The rival heads for each waypoint in turn, at the speed in the same place of the speed table.
WAYPOINTS = [(0, 20), (0, 90), (-3, 113), (10, 120), (25, 108), (25, 60), (25, -4), (10, -16)]
SPEEDS = [20, 24, 16, 14, 16, 24, 20, 14]  # units a second
WAYPOINT_RADIUS = 5  # units: this near is near enough
STEERING_GAIN = 4  # how hard the rival steers, for each radian that its nose is off

# The race is a state machine: it is always in one of these states, and takes them in order.
WAITING, COUNTDOWN, RACING, FINISHED = "waiting", "countdown", "racing", "finished"


class Car:
    """The player and the rival have the same car. Only who works the controls differs."""

    def __init__(self, name, colour, position):
        self.name = name
        self.colour = colour
        self.position = position
        self.momentum = Vector(0, 0)
        self.heading = 0  # radians clockwise from north
        self.gates_passed = 0  # in the whole race
        self.waypoint = 0  # the rival's place in WAYPOINTS


class Particle:
    """A dot that flies for a moment."""

    def __init__(self, position, momentum, colour):
        self.position = position
        self.momentum = momentum
        self.colour = colour
        self.life = PARTICLE_SECONDS


class Race:
    """Everything that a restart makes afresh."""

    def __init__(self):
        self.solids, self.gates = read_level(FOLDER + "/levels/classic.txt")
        self.player = Car("Red", "red3", Vector(-3, -16))
        self.rival = Car("Blue", "blue3", Vector(3, -16))
        self.particles = []
        self.state = WAITING
        self.time = -COUNTDOWN_SECONDS  # it passes 0 at "Go!"
        self.message = "Go!"
        self.message_until = MESSAGE_SECONDS
        self.winner = None
        self.winning_time = 0


def read_level(path):
    """Makes the solid shapes and the gates, from lines of `Type x z rotation`."""
    solids, gates = [], []
    with open(path, encoding="utf-8") as file:
        rows = [line.split() for line in file if line.strip() and not line.startswith("#")]
    for kind, x, z, degrees in rows:
        centre = Vector(float(x), float(z))
        heading = float(degrees) * RADIANS_PER_DEGREE
        if kind == "Checkpoint":
            gates.append(Box(centre, STRUT_OFFSET, STRUT_RADIUS, heading))
            across = Vector(STRUT_OFFSET, 0).rotated(heading)
            solids.append(Circle(centre - across, STRUT_RADIUS))
            solids.append(Circle(centre + across, STRUT_RADIUS))
        else:
            half_width, half_length = HALF_SIZES[kind]
            solids.append(Box(centre, half_width, half_length, heading))
    return solids, gates


def player_controls(held):
    """The throttle and the steering, each from -1 to 1. In a sum, True is 1 and False is 0."""
    throttle = (pygame.KSCAN_W in held) - (pygame.KSCAN_S in held)
    steering = (pygame.KSCAN_D in held) - (pygame.KSCAN_A in held)
    return throttle, steering


def rival_controls(car):
    if car.position.distance_to(Vector(*WAYPOINTS[car.waypoint])) < WAYPOINT_RADIUS:
        car.waypoint = (car.waypoint + 1) % len(WAYPOINTS)
    direction = (Vector(*WAYPOINTS[car.waypoint]) - car.position).unit()
    wanted = direction * SPEEDS[car.waypoint]
    # The car slides, so thrust must do two jobs: cancel drag, and put the momentum right.
    push = wanted * DRAG + (wanted - car.momentum)
    nose = Vector.from_heading(car.heading)
    return clamp(push.dot(nose) / THRUST, -1, 1), clamp(nose.angle_to(push) * STEERING_GAIN, -1, 1)


def drive(car, throttle, steering, seconds):
    car.heading += steering * TURN_RATE * seconds
    if throttle < 0:
        throttle /= 2
    thrust = Vector.from_heading(car.heading) * (throttle * THRUST)
    drag = car.momentum * -DRAG
    car.momentum += (thrust + drag) * seconds
    car.position += car.momentum * seconds


def bounce(race, car, solid):
    if circle_touches(car.position, CAR_RADIUS, solid):
        normal = normal_at(car.position, solid)
        if -car.momentum.dot(normal) > MIN_SPARK_SPEED:
            burst(race, car.position, "white")
        car.momentum = bounced(car.momentum, normal, RESTITUTION)
        while circle_touches(car.position, CAR_RADIUS, solid):
            car.position += normal * NUDGE


def collide(one, other):
    """Two cars bounce as one does off a wall, but each takes half of the change."""
    if circle_touches_circle(one.position, CAR_RADIUS, Circle(other.position, CAR_RADIUS)):
        normal = (one.position - other.position).unit()
        relative = one.momentum - other.momentum
        change = (bounced(relative, normal, RESTITUTION) - relative) / 2
        one.momentum += change
        other.momentum -= change
        overlap = 2 * CAR_RADIUS - one.position.distance_to(other.position)
        one.position += normal * (overlap / 2)
        other.position -= normal * (overlap / 2)


def next_gate(race, car):
    return race.gates[car.gates_passed % len(race.gates)]


def pass_gates(race, car):
    """Only the next gate is tested, so gates count only in order."""
    if not point_in_box(car.position, next_gate(race, car)):
        return
    stage = car.gates_passed % len(race.gates) + 1
    car.gates_passed += 1
    burst(race, car.position, car.colour)
    has_finished = car.gates_passed == LAPS * len(race.gates)
    if has_finished and race.winner is None:
        race.winner = car
        race.winning_time = race.time
    if car is race.player:
        race.message = f"Stage {stage} complete"
        race.message_until = race.time + MESSAGE_SECONDS
        if has_finished:
            race.state = FINISHED


def leader(race):
    """The car with more gates, or else the one nearer to its next gate."""
    if race.winner:
        return race.winner
    player, rival = race.player, race.rival
    if player.gates_passed != rival.gates_passed:
        return player if player.gates_passed > rival.gates_passed else rival
    gate = next_gate(race, player).centre
    return (
        player if player.position.distance_to(gate) <= rival.position.distance_to(gate) else rival
    )


def burst(race, position, colour):
    for number in range(24):  # each goes another way, and a little faster than the last
        race.particles.append(Particle(position, Vector.from_heading(number, 6 + number), colour))


def move_particles(race, seconds):
    for particle in race.particles:
        particle.position += particle.momentum * seconds
        particle.life -= seconds
    race.particles = [particle for particle in race.particles if particle.life > 0]


def start(race):
    if race.state == WAITING:
        race.state = COUNTDOWN


def step(race, held, seconds):
    move_particles(race, seconds)
    if race.state == COUNTDOWN:
        race.time += seconds
        if race.time >= 0:
            race.state = RACING
    elif race.state == RACING:
        race.time += seconds
        drive(race.player, *player_controls(held), seconds)  # * passes the pair as two arguments
        drive(race.rival, *rival_controls(race.rival), seconds)
        collide(race.player, race.rival)
        for car in (race.player, race.rival):
            for solid in race.solids:
                bounce(race, car, solid)
            pass_gates(race, car)


def panel_lines(race):
    if race.state == WAITING:
        return "Hit Space to Start", "W A S D drive. Follow the yellow line to each gate"
    if race.state == COUNTDOWN:
        return str(-int(race.time // 1)), ""  # // rounds down, so -2.4 seconds shows as 3
    if race.state == FINISHED:
        return "Race complete", f"{race.winner.name} wins in {race.winning_time:.2f} s. R restarts"
    lap = race.player.gates_passed // len(race.gates) + 1
    place = 1 if leader(race) is race.player else 2
    speed = round(race.player.momentum.length() * KMH_PER_UNIT_SPEED)
    message = race.message if race.time < race.message_until else ""
    return message, f"Lap {lap}/{LAPS}      Position {place}/2      {speed} km/h"


def draw(screen, font, panel, race):
    def to_screen(point):  # the camera keeps the player in the middle
        offset = point - race.player.position
        return (WIDTH / 2 + offset.x) * SCALE, (HEIGHT / 2 - offset.z) * SCALE

    screen.fill("burlywood")
    for x in range(-70, 100, 20):  # pebbles, which show that the car is moving
        for z in range(-70, 180, 20):
            pygame.draw.circle(screen, "tan4", to_screen(Vector(x, z)), 2)
    target = next_gate(race, race.player)
    pygame.draw.line(screen, "yellow", to_screen(race.player.position), to_screen(target.centre))
    for gate in race.gates:
        colour = "yellow" if gate is target else "tan3"
        pygame.draw.polygon(screen, colour, [to_screen(corner) for corner in gate.corners()])
    for solid in race.solids:
        if isinstance(solid, Box):
            pygame.draw.polygon(screen, "gray25", [to_screen(p) for p in solid.corners()])
        else:
            pygame.draw.circle(screen, "gray25", to_screen(solid.centre), solid.radius * SCALE)
    for car in (race.rival, race.player):
        corners = [car.position + corner.rotated(car.heading) for corner in HULL]
        pygame.draw.polygon(screen, car.colour, [to_screen(corner) for corner in corners])
    for particle in race.particles:
        pygame.draw.circle(screen, particle.colour, to_screen(particle.position), particle.life * 9)
    area = screen.blit(panel, panel.get_rect(midbottom=screen.get_rect().midbottom))
    for words, y in zip(panel_lines(race), (area.top + 22, area.top + 52), strict=True):
        text = font.render(words, True, "white")
        screen.blit(text, text.get_rect(center=(area.centerx, y)))


def main():
    pygame.init()
    screen = pygame.display.set_mode((WIDTH * SCALE, HEIGHT * SCALE))
    pygame.key.stop_text_input()  # or a held key may open a menu of accents
    font = pygame.font.Font(None, 32)
    clock = pygame.time.Clock()
    panel = pygame.image.load(FOLDER + "/sprites/ui/panel.svg")
    race = Race()
    held = set()
    while True:  # the game loop: read the keys, move, draw
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return
            if event.type == pygame.KEYDOWN:
                held.add(event.scancode)  # a scancode is a key's place, on any keyboard
                if event.scancode == pygame.KSCAN_SPACE:
                    start(race)
                if event.scancode == pygame.KSCAN_R:
                    race = Race()
            if event.type == pygame.KEYUP:
                held.discard(event.scancode)
        seconds = min(clock.tick(60) / 1000, MAX_SECONDS)
        step(race, held, seconds)
        draw(screen, font, panel, race)
        pygame.display.flip()


if __name__ == "__main__":
    main()
