"""Plays the tutorial's four files through their own main loops."""

import ast
import random
import runpy
from itertools import groupby, repeat

import pygame
import pytest

from game.geometry.collision import Region, circle_touches, region_of
from game.geometry.vector import Vector
from tests.support.tutorial import STEPS, lap_keys, play


def test_the_steps_are_short_and_import_only_pygame_and_geometry():
    sources = [path.read_text(encoding="utf-8") for path in STEPS.values()]
    assert len(sources) == 4
    assert len(sources[0].splitlines()) < 80 and len(sources[3].splitlines()) < 300
    for node in ast.walk(ast.parse("\n".join(sources))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            for module in (
                [node.module] if hasattr(node, "module") else [n.name for n in node.names]
            ):
                assert module == "pygame" or module.startswith("game.geometry")


@pytest.mark.parametrize("rate", [30, 60])
def test_step_1_thrusts_by_elapsed_time_and_reverses_at_half(rate):
    def pilot(car, _names):
        yield from repeat("W", rate)
        assert car.momentum == pytest.approx((0, 19), abs=0.2)
        car.momentum = Vector(0, 0)
        yield from repeat("S", rate)
        assert car.momentum == pytest.approx((0, -9.5), abs=0.1)
        yield from repeat("D", rate // 2)
        assert car.heading == pytest.approx(1.5) and car.momentum.x == 0

    play(1, pilot, rate)


def test_step_2_lands_on_the_platform_without_a_bounce():
    def pilot(car, names):
        heights = []
        for _ in range(100):
            yield "W"
            heights.append(car.height)
        landed = heights.index(names["PLATFORM_HEIGHT"])
        assert max(heights[:landed]) > 2
        assert heights[landed : landed + 5] == [names["PLATFORM_HEIGHT"]] * 5

    play(2, pilot, 30)


@pytest.mark.parametrize("region", Region)
def test_step_2_bounces_straight_back_from_each_region(region):
    names = runpy.run_path(str(STEPS[2]))
    block, car, out = names["BLOCK"], names["Car"](), Vector(*region.value).unit()
    side, end = region.value
    car.position = block.to_world(Vector(side * block.half_width, end * block.half_length)) + out
    car.momentum = out * -20
    assert region_of(car.position, block) is region
    names["bounce"](car, block)
    assert car.momentum == pytest.approx(out * 8)


def test_step_3_swings_wraps_and_lets_go():
    def pilot(car, _names):
        yield from repeat("W", 35)
        wraps = 0
        for frame in range(100):
            yield "W J D" if frame % 3 == 0 else "W J"
            wraps = max(wraps, len(car.rope.pivots))
        assert wraps > 0
        yield ""
        assert car.rope is None and car.momentum.length() > 10

    play(3, pilot, 30)


def test_step_3s_rope_does_not_stretch_whatever_the_keys():
    names, chance = runpy.run_path(str(STEPS[3])), random.Random(1)
    car = names["Car"]()
    car.position = Vector(66, 48)
    for _ in range(60):
        held = {pygame.KSCAN_J, pygame.KSCAN_W, chance.choice([pygame.KSCAN_A, pygame.KSCAN_D, 0])}
        for _ in range(20):
            names["step"](car, held, 1 / 30)
            assert car.rope.length() <= car.rope_length + names["GIVE"]
            assert not circle_touches(car.position, names["CAR_RADIUS"], names["BLOCK"])


def test_step_4s_race_is_finished_from_the_keys_and_restarts(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # it finds the track from any folder

    def pilot(race, names):
        pygame.display.get_surface().set_clip(0, 0, 1, 1)  # painting every pixel is slow
        grid, said = (race.player.position, race.rival.position), []
        keys = lap_keys(race.player)
        for frame in range(30 * 70):
            said.append(names["panel_lines"](race))
            if race.state == "finished":
                break
            if race.state != "racing":
                assert (race.player.position, race.rival.position) == grid
            yield "SPACE" if frame == 5 else next(keys)
        messages = [(words, len(list(run))) for words, run in groupby(top for top, _ in said)]
        stages = [f"Stage {stage} complete" for stage in (1, 2, 3, 4)] * 3
        start = ["Hit Space to Start", "3", "2", "1", "Go!"]
        assert [words for words, _ in messages if words] == [*start, *stages[:-1], "Race complete"]
        assert [frames for _, frames in messages[1:4]] == pytest.approx([30] * 3, abs=1)
        assert "Lap 3/3" in said[-2][1] and "Position 1/2" in said[-2][1]
        assert said[-1][1].startswith(f"Red wins in {race.time:.2f} s")
        assert race.rival.gates_passed >= 8 and race.particles
        yield "R"
        assert names["drawn"].state == "waiting" and names["drawn"].player.position == grid[0]

    play(4, pilot, 30)


def test_step_4s_rival_shoves_a_parked_player_and_wins():
    names = runpy.run_path(str(STEPS[4]))
    race = names["Race"]()
    race.player.position = parked = Vector(0.5, 50)
    names["start"](race)
    for _ in range(30 * 60):
        names["step"](race, set(), 1 / 30)
    assert race.player.position.distance_to(parked) > 3
    assert race.winner is race.rival and names["leader"](race) is race.rival
