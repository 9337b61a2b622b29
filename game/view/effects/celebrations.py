"""What a car gets for finishing: confetti for the winner, sparks for the podium, or a flag."""

from dataclasses import dataclass

from game.geometry.vector import Vector
from game.view.cars.car_visual import CarVisual
from game.view.effects import emitters
from game.view.effects.particles import Particles, Source
from game.view.world_canvas import WorldCanvas

SECONDS = 3.0
LEAD_SECONDS = 0.3  # it is all thrown up ahead of the car, which drives through it
CONFETTI_RATE = 26  # a second, of each colour
FOUNTAIN_RATE = 70  # sparks a second
FIREWORK_RATE = 5.0  # a second
FIREWORK_SPARKS = 36
FIREWORK_DISTANCE = 14.0  # units from the car
FIREWORK_LEAD_SECONDS = 0.6  # a firework bursts round where the car will be this much later
FIREWORK_TURN_RATE = 97.0  # radians a second: so fast that each seems to go a random way

FOUNTAINS = {2: emitters.SILVER_FOUNTAIN, 3: emitters.BRONZE_FOUNTAIN}  # by place
CROWN, FLAG = "effects/crown", "effects/finish_flag"
SIGN_HEIGHT = 3.4  # units over the car, from the side
SIGN_OFFSET = 6.5  # units up the picture, from above
COCKPIT_OFFSET = 10.0  # units ahead, where its driver can see it


@dataclass
class Celebration:
    """One car's few seconds after the finish line."""

    visual: CarVisual
    place: int  # 1 for the winner
    age: float = 0.0  # seconds

    @property
    def is_over(self) -> bool:
        return self.age > SECONDS

    def update(self, seconds: float, particles: Particles) -> None:
        self.age += seconds
        velocity = self.visual.car.velocity
        source = Source(self.visual.position + velocity * LEAD_SECONDS, velocity=velocity)
        if self.place in FOUNTAINS:
            particles.emit(FOUNTAINS[self.place], source, count=FOUNTAIN_RATE * seconds)
        if self.place != 1:
            return
        for cannon in emitters.CONFETTI_CANNONS:
            particles.emit(cannon, source, count=CONFETTI_RATE * seconds)
        if particles.random.random() < FIREWORK_RATE * seconds:
            firework = particles.random.choice(emitters.FIREWORKS)
            ahead = source.position + source.velocity * FIREWORK_LEAD_SECONDS
            aside = Vector.from_heading(self.age * FIREWORK_TURN_RATE, FIREWORK_DISTANCE)
            particles.emit(firework, Source(ahead + aside), count=FIREWORK_SPARKS)

    def draw(self, canvas: WorldCanvas) -> None:
        projection = canvas.projection
        is_inside = canvas.frame.camera.is_inside_car
        offset = COCKPIT_OFFSET if is_inside else SIGN_OFFSET * projection.sine
        position = self.visual.position + projection.forward * offset
        sign = CROWN if self.place == 1 else FLAG
        canvas.badge(sign, position, self.visual.height + SIGN_HEIGHT)
