"""Makes the tutorial's pictures by playing each step: python -m tools.make_tutorial_pictures"""

import os
from itertools import islice

import pygame

from tests.support.tutorial import FOLDER, lap_keys, play

TRAIL_FRAMES = 8  # between the earlier cars that a picture shows
TRAIL_OPACITY = 70  # of 255
KEYS = {  # for each step: the keys to hold, and for how many frames
    1: [("W", 70), ("W D", 38), ("W", 105)],
    2: [("D", 20), ("W", 170)],
    3: [("W", 70), *[("W J D", 1), ("W J", 2)] * 62],
}


def picture_with_trail(number: int) -> pygame.Surface:
    """The last frame, with the car's earlier places laid faintly over it."""
    trail = []

    def pilot(_car, _names):
        frames = [keys for keys, count in KEYS[number] for _ in range(count)]
        for frame, keys in enumerate(frames):
            if frame % TRAIL_FRAMES == 0:
                screen = pygame.display.get_surface()
                trail.append(pygame.mask.from_threshold(screen, "red3", (1, 1, 1)))
            yield keys

    picture = play(number, pilot)
    for car in trail:
        colour = (*pygame.Color("red3")[:3], TRAIL_OPACITY)
        picture.blit(car.to_surface(setcolor=colour, unsetcolor=(0, 0, 0, 0)))
    return picture


def just_past_the_third_gate(race, _names):
    yield "SPACE"
    keys = lap_keys(race.player)
    while race.player.gates_passed < 3:
        yield next(keys)
    yield from islice(keys, 14)


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    for number in KEYS:
        pygame.image.save(picture_with_trail(number), FOLDER / f"step{number}.png")
    pygame.image.save(play(4, just_past_the_third_gate), FOLDER / "step4.png")


if __name__ == "__main__":
    main()
