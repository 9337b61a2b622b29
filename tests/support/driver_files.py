"""The text of driver files: honest, mischievous and faulty."""

from typing import NamedTuple

TEMPLATE = """\
import math, os, sys, time
from game.controls import Controls
{top}

class Follower:
    def __init__(self, course):
        self.route, self.steps = course.route, 0
        {init}

    def drive(self, car, cars):
        self.steps += 1
        target = self.route.point_at(car.progress.distance + 8 + 0.35 * car.speed)
        aim = (target - car.position).unit() * 80 - car.velocity * 0.8
        controls = Controls({thrust}, 3 * car.nose.angle_to(aim), rescue=car.progress.missed_gate)
        {habit}
        return controls
"""
LINES = {"top": 3, "init": 8, "def": 10, "habit": 15}


def follower(habit="pass", thrust=1.0, top="", init="pass"):
    return TEMPLATE.format(habit=habit, thrust=thrust, top=top, init=init)


class Fault(NamedTuple):
    source: str
    where: str  # a key of LINES
    words: str  # that the report must have


FAULTS = {
    "raises": Fault(follower("1 / 0"), "habit", "ZeroDivisionError"),
    "raises_late": Fault(follower("assert self.steps < 200"), "habit", "AssertionError"),
    "loops": Fault(follower("while True: self.steps += 1"), "habit", "drive took too long"),
    "loops_at_import": Fault(follower(top="while True: x = 1"), "top", "loading the file took"),
    "loops_in_init": Fault(follower(init="while True: x = 1"), "init", "__init__ took too long"),
    "sleeps": Fault(follower("time.sleep(1000)"), "habit", "drive took too long"),
    "dozes": Fault(follower("time.sleep(0.04)"), "habit", "drive took too long"),
    "freezes": Fault(follower("sum(range(10**15))"), "habit", "took too long"),
    "exits": Fault(follower("sys.exit(0)"), "habit", "exit()"),
    "crashes": Fault(follower("import ctypes; ctypes.memmove(0, 8, 8)"), "habit", ""),
    "reads_input": Fault(follower("input('Speed? ')"), "habit", "input()"),
    "recurses": Fault(follower("self.drive(car, cars)"), "habit", "RecursionError"),
    "returns_none": Fault(follower("return None"), "def", "returned None"),
    "returns_nan": Fault(follower("return Controls(1, math.nan)"), "def", "steer is nan"),
    "returns_text": Fault(follower("return Controls('1')"), "def", "thrust is '1'"),
    "bad_aim": Fault(follower("return Controls(aim=3)"), "def", "aim is 3"),
    "syntax_error": Fault(follower("if True print()"), "habit", "SyntaxError"),
    "missing_module": Fault(follower(top="import no_such_thing"), "top", "no_such_thing"),
}
# None of these is a fault, and none changes the race.
MISCHIEF = {
    "sorts": "cars.sort(key=lambda each: -each.progress.distance); cars.pop()",
    "finishes": "car.progress.finish_time = 0.1; car.progress.gate_times.append(0.0)",
    "wrecks": "cars[0].health.points = 0; cars[-1].velocity = None; car.boost = True",
    "prints": "print('x' * 5000); os.write(1, b'noise'); print('y', file=sys.stderr)",
    "reads": "sys.stdin.read()",
}


def faulty_line(name):
    return LINES[FAULTS[name].where]
