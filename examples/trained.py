"""A linear driver, made by `dunesling train`."""

from game.classroom.linear_driver import LinearDriver


class Trained(LinearDriver):
    weights = (
        2.088,
        4.953,
        8.423,
        8.998,
        5.158,
        1.754,
        2.106,
        1.964,
        0.397,
        -2.464,
        0.620,
        -0.356,
        -1.078,
        0.287,
        0.507,
        0.371,
        6.253,
        -1.903,
        0.995,
        0.303,
        2.508,
        3.947,
    )
