"""A first driver: it aims at a point a little way along the route.

Watch it with `dunesling play dune-run --driver examples/follower.py`.
"""

from game.controls import Controls

THRUST = 1.0


class Follower:
    def __init__(self, course):
        self.route = course.route

    def drive(self, car, cars):
        # Look further along the route the faster we go.
        target = self.route.point_at(car.progress.distance + 8 + 0.35 * car.speed)
        wanted = (target - car.position).unit()
        # The car slides, so point the nose beyond the target, against the present velocity.
        aim = wanted * 80 - car.velocity * 0.8
        turn = car.nose.angle_to(aim)
        return Controls(thrust=THRUST, steer=3 * turn, rescue=car.progress.missed_gate)
