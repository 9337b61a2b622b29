"""Finds the driver in a file, checks its answers, and says on which line it went wrong.

All of this runs in the driver's own process.
"""

import inspect
import sys
from collections.abc import Sequence
from math import isfinite
from pathlib import Path
from reprlib import repr as brief
from traceback import walk_tb
from types import ModuleType
from typing import Any, cast

from game.classroom.blame import Place
from game.classroom.messages import MAX_AIM, ControlsData
from game.controls import Controls
from game.drivers.driver import Driver
from game.geometry.vector import clamp
from game.level.course import Course

MODULE_NAME = "driver_file"  # the file's own name may be no Python name, or that of a library


class DriverError(Exception):
    """A way in which a file is not a driver."""

    def __init__(self, cause: str, function: object = None) -> None:
        """It is blamed on the first line of `function`."""
        super().__init__(cause)
        code = getattr(function, "__code__", None)
        self.places = [(code.co_filename, code.co_firstlineno)] if code else []


def load_class(path: Path) -> type:
    """Runs the file, as `import` would, and gives the class in it that has a `drive` method."""
    module = sys.modules[MODULE_NAME] = ModuleType(MODULE_NAME)
    module.__file__ = str(path)
    # Last, so that a classmate's random.py in the same folder does not hide the real one.
    sys.path.append(str(path.parent))
    exec(compile(_source(path), path, "exec"), vars(module))

    classes = dict.fromkeys(each for each in vars(module).values() if isinstance(each, type))
    drivers = [each for each in classes if hasattr(each, "drive") and each is not Driver]
    drivers = [each for each in drivers if each.__module__ == MODULE_NAME] or drivers
    bases = {base for each in drivers for base in each.__mro__[1:]}
    drivers = [each for each in drivers if each not in bases]
    if not drivers:
        raise DriverError("no class in this file has a method drive(self, car, cars)")
    if len(drivers) > 1:
        names = ", ".join(each.__name__ for each in drivers)
        cause = f"only one class may have a drive method, but these all do: {names}"
        raise DriverError(cause, drivers[-1].drive)
    return drivers[0]


def _source(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise DriverError(f"cannot be read: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise DriverError("this is not a Python file in UTF-8: save it as UTF-8 text") from error


def make_driver(driver_class: Any, course: Course) -> Driver:
    """A class that has no use for the course need not take it."""
    if _accepts(driver_class, course):
        driver = driver_class(course)
    elif _accepts(driver_class):
        driver = driver_class()
    else:
        raise DriverError("write __init__(self, course)", driver_class.__init__)
    if not _accepts(driver.drive, "car", "cars"):
        raise DriverError("write drive(self, car, cars)", driver.drive)
    return cast(Driver, driver)


def _accepts(function: Any, *arguments: object) -> bool:
    try:
        inspect.signature(function).bind(*arguments)
    except TypeError:
        return False
    return True


def checked(controls: object, driver: Driver) -> ControlsData:
    """As plain numbers and flags, within their limits."""
    if not isinstance(controls, Controls):
        raise DriverError(f"drive returned {brief(controls)}, not Controls", driver.drive)

    def number(name: str, value: Any, limit: float) -> float:
        if not (hasattr(value, "__float__") and isfinite(value)):
            cause = f"drive returned Controls whose {name} is {brief(value)}, not a finite number"
            raise DriverError(cause, driver.drive)
        return clamp(float(value), -limit, limit)

    aim = None
    if controls.aim is not None:
        if not isinstance(controls.aim, Sequence) or len(controls.aim) != 2:
            cause = f"drive returned Controls whose aim is {brief(controls.aim)}, not a Vector"
            raise DriverError(cause, driver.drive)
        aim = (number("aim", controls.aim[0], MAX_AIM), number("aim", controls.aim[1], MAX_AIM))
    return (
        number("thrust", controls.thrust, 1.0),
        number("steer", controls.steer, 1.0),
        bool(controls.boost),
        bool(controls.tether),
        bool(controls.torpedo),
        bool(controls.scatter),
        aim,
        bool(controls.rescue),
    )


def explain(error: BaseException) -> tuple[str, list[Place]]:
    """The cause in words, and the calls that led to it, innermost first."""
    places = [(frame.f_code.co_filename, line) for frame, line in walk_tb(error.__traceback__)]
    places.reverse()
    name = type(error).__name__
    if isinstance(error, DriverError):
        return str(error), error.places
    if isinstance(error, SyntaxError):
        return f"{name}: {error.msg}", [(error.filename or "", error.lineno or 1), *places]
    if isinstance(error, SystemExit):
        return "it called exit()", places
    if isinstance(error, EOFError):
        return f"{name}: a driver has no keyboard, so input() has nothing to read", places
    return f"{name}: {error}".removesuffix(": "), places
