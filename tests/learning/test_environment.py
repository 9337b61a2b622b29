"""The Gymnasium environment, and the driver that is trained in it."""

from math import cos, sin
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from examples.follower import Follower
from game.classroom.linear_driver import WEIGHTS
from game.classroom.loading import load_class
from game.classroom.senses import RAY_ANGLES, RAY_LENGTH, RAYS
from game.editor.model.generator import generate_level
from game.geometry.vector import Vector
from game.learning import pixels, trainer
from game.level.course import build_course
from game.level.library import load_course
from tools.try_trained import drive

NAME = "game.learning:DuneSling-v0"
TRAINED = Path(__file__).parents[2] / "examples" / "trained.py"


@pytest.fixture(scope="module")
def course():
    return load_course("first-light")


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("observation", "continuous"), [("state", True), ("pixels", False)])
def test_it_passes_gymnasiums_own_check(observation, continuous):
    env = gymnasium.make(NAME, track="classic", observation=observation, continuous=continuous)
    check_env(env.unwrapped, skip_render_check=True)


def test_a_lap_terminates_earns_its_reward_and_has_true_rays(course):
    env = gymnasium.make(NAME, track=course, frame_skip=3).unwrapped
    env.reset(seed=0)
    driver, total, errors, ended = Follower(course), 0.0, [], (False, False)
    while not any(ended):
        car = env.car
        row, reward, *ended, info = env.step([1, driver.drive(car, []).steer, 0, 0])
        assert row in env.observation_space
        total += reward
        angle = car.heading + RAY_ANGLES[ray := len(errors) % len(RAY_ANGLES)]
        free, _ = course.terrain.first_hit(car.position, Vector(sin(angle), cos(angle)) * 60, 1.0)
        errors.append(abs(row[RAYS][ray] - free) * RAY_LENGTH)
    assert ended == [True, False] and info["finished"]
    assert total == pytest.approx(100, abs=8)
    assert np.percentile(errors, 90) < 2


def test_a_time_limit_truncates_and_vector_environments_reset():
    envs = gymnasium.make_vec(NAME, 2, "sync", track="classic", rivals=1, max_seconds=0.04)
    envs.reset(seed=0)
    steps = [envs.step(envs.action_space.sample()) for _ in range(4)]
    assert [truncated.all() for _, _, _, truncated, _ in steps] == [False, False, True, False]
    assert not any(terminated.any() for _, _, terminated, _, _ in steps)


def test_pictures_show_the_car_on_the_road(course):
    env = gymnasium.make(NAME, track=course, observation="pixels", render_mode="rgb_array")
    picture, _ = env.reset(seed=0)
    assert tuple(picture[pixels.CAR_ROW, pixels.CAR_COLUMN]) == pixels.OWN_CAR
    assert tuple(picture[pixels.CAR_ROW - 6, pixels.CAR_COLUMN]) == pixels.COLOURS[1]
    frame = env.render()
    assert frame.shape == (540, 960, 3) and frame.std() > 10


def test_bad_arguments_and_actions_are_named(course):
    with pytest.raises(ValueError, match="rivals must be from 0 to 11"):
        gymnasium.make(NAME, rivals=12)
    env = gymnasium.make(NAME, track=course).unwrapped
    env.reset()
    with pytest.raises(ValueError, match="finite"):
        env.step([np.nan, 0, 0, 0])


def test_the_trained_example_finishes_a_new_track_and_outscores_no_weights(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)  # so that what loading adds to the path is undone
    (path := tmp_path / "again.py").write_text(trainer.driver_file(load_class(TRAINED).weights))
    driver_class, course = load_class(path), build_course(generate_level(1))
    assert drive(driver_class, course, laps=1).has_finished
    env = gymnasium.make(NAME, track=course, frame_skip=4, max_seconds=4).unwrapped
    assert trainer.score(env, np.array(driver_class.weights)) > 10 + trainer.score(
        env, np.zeros(WEIGHTS)
    )
