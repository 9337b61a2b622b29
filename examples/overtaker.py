"""A driver that looks at the other cars: it steers round the one ahead, boosts and shoots."""

from game.controls import Controls

PASSING_GAP = 4.5  # units to the side of the car ahead
LOOK_AHEAD = 16  # units
STUCK_STEPS = 90


class Overtaker:
    def __init__(self, course):
        self.route = course.route
        self.slow_steps = 0

    def drive(self, car, cars):
        target = self.route.point_at(car.progress.distance + 8 + 0.35 * car.speed)
        nose = car.nose
        has_target = False
        for other in cars:
            offset = other.position - car.position
            ahead = nose.dot(offset)
            to_the_right = nose.cross(offset)
            if 0 < ahead < LOOK_AHEAD and abs(to_the_right) < PASSING_GAP:
                side = -1 if to_the_right > 0 else 1
                target += nose.right() * (side * PASSING_GAP)
                has_target = abs(to_the_right) < 1
                break

        aim = (target - car.position).unit() * 80 - car.velocity * 0.8
        turn = nose.angle_to(aim)
        self.slow_steps = self.slow_steps + 1 if car.speed < 5 else 0
        return Controls(
            thrust=1,
            steer=3 * turn,
            boost=abs(turn) < 0.1 and car.boost.heat < 1.9,
            torpedo=has_target,
            rescue=self.slow_steps > STUCK_STEPS or car.progress.missed_gate,
        )
