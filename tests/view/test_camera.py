"""What each view shows, and how the keys and the mouse move it."""

from math import pi, radians
from random import Random

import pytest

from game.entities.hover_car import Entrant, HoverCar
from game.geometry.vector import ZERO, Vector
from game.view.camera import Camera, View

SIZE = (1280, 720)
NORTH, EAST = Vector(0, 30), Vector(30, 0)


def camera_on(view=View.OVERHEAD, heading=0.0, speed=0.0):
    car = HoverCar(0, Entrant("You", "#ff4f3a"), ZERO, heading)
    car.velocity = Vector.from_heading(heading, speed)
    return Camera(car, view)


def settle(camera, size=SIZE):
    camera.update(5.0, 1.0, size)


def is_clear_of_hud(pixel, size):
    (x, y), (width, height) = pixel, size
    under_plate = y < 0.17 * height and min(x, width - x) < 0.26 * height
    return 0 < x < width and 0 < y < 0.89 * height and not under_plate


def test_overhead_is_north_up_and_eighty_units_high():
    camera = camera_on(heading=2.0)
    x, y = camera.to_screen(ZERO)
    assert camera.to_screen(NORTH) == pytest.approx((x, y - 720 * 30 / 80))
    assert camera.to_screen(EAST) == pytest.approx((x + 720 * 30 / 80, y))


@pytest.mark.parametrize(
    "size", [(1280, 720), (1024, 600), (1024, 768), (1920, 810), (640, 720), (640, 360)]
)
def test_the_car_and_a_second_of_road_are_clear_of_the_hud(size):
    for degrees in range(0, 360, 5):
        camera = camera_on(heading=radians(degrees), speed=48)
        settle(camera, size)
        assert is_clear_of_hud(camera.to_screen(camera.car.velocity), size)
        camera.car.velocity *= 3
        settle(camera, size)
        assert is_clear_of_hud(camera.to_screen(camera.car.nose * -4), size)


@pytest.mark.parametrize("view", View)
def test_the_frame_rate_does_not_change_where_it_looks(view):
    seen = []
    for rate in (30, 144):
        camera = camera_on(view)
        camera.car.place(ZERO, 0.5)
        camera.car.velocity = EAST
        for _ in range(rate // 2):
            camera.update(1 / rate, 1.0, SIZE)
        seen.append(camera.to_screen(NORTH))
    assert seen[0] == pytest.approx(seen[1])


def test_it_follows_the_car_between_steps():
    camera = camera_on()
    middle = camera.to_screen(ZERO)
    camera.car.position = EAST
    camera.update(0.0, 0.5, SIZE)
    assert camera.to_screen(EAST * 0.5) == pytest.approx(middle)


@pytest.mark.parametrize("view", View)
def test_no_mouse_movement_turns_it_over(view):
    camera, random = camera_on(view), Random(1)
    for _ in range(300):
        camera.rotate(random.uniform(-3000, 3000), random.uniform(-3000, 3000))
        camera.update(0.1, 1.0, SIZE)
        projection = camera.projection(SIZE)
        assert -pi / 4 < projection.pitch <= pi / 2
        assert projection.eye_height > 1


def test_choosing_overhead_resets_pan_and_rotation():
    camera = camera_on()
    before = camera.to_screen(NORTH)
    camera.pan(1, 0, 0.3)
    settle(camera)
    assert camera.to_screen(NORTH)[0] < before[0] - 50
    camera.rotate(200, -100)
    camera.set_view(View.OVERHEAD)
    settle(camera)
    assert camera.to_screen(NORTH) == pytest.approx(before)


def test_a_change_of_view_has_no_jump():
    camera = camera_on(heading=2.0)
    camera.set_view(View.CHASE)
    point = camera.car.nose * 10
    last = Vector(*camera.to_screen(point))
    for _ in range(60):
        camera.update(1 / 60, 1.0, SIZE)
        now = Vector(*camera.to_screen(point))
        assert now.distance_to(last) < 25
        last = now
    assert last.x == pytest.approx(640)


@pytest.mark.parametrize("view", [View.COCKPIT, View.CHASE])
def test_perspective_views_face_and_aim_the_way_the_car_does(view):
    camera = camera_on(view, heading=pi / 2)
    assert camera.to_screen(EAST)[0] == pytest.approx(640)
    assert camera.to_screen(-EAST) is None
    assert camera.bearing_to(NORTH) == pytest.approx(-pi / 2)
    assert camera.aim((0, 0)).heading() == pytest.approx(pi / 2)


@pytest.mark.parametrize("drag", [(0, 0), (300, 0), (-200, -200)])
def test_overhead_aims_at_the_pointer(drag):
    camera, target = camera_on(), Vector(12, -9)
    camera.rotate(*drag)
    settle(camera)
    assert camera.aim(camera.to_screen(target)).angle_to(target) == pytest.approx(0, abs=0.01)


@pytest.mark.parametrize("view", [View.OVERHEAD, View.CHASE])
@pytest.mark.parametrize("size", [SIZE, (1920, 600), (640, 720), (400, 1000), (320, 180)])
def test_no_panning_takes_the_car_off_the_screen(view, size):
    camera, random = camera_on(view), Random(2)
    for _ in range(25):
        keys = random.choice((-1, 0, 1)), random.choice((-1, 0, 1))
        camera.car.velocity = Vector.from_heading(random.uniform(-pi, pi), random.uniform(0, 70))
        camera.rotate(random.uniform(-300, 300), random.uniform(-100, 100))
        for _ in range(10):
            camera.pan(*keys, 0.2)
            camera.update(0.2, 1.0, size)
            x, y = camera.to_screen(ZERO)
            assert 0.1 < x / size[0] < 0.9
            assert 0.1 < y / size[1] < 0.85


@pytest.mark.parametrize("view", View)
@pytest.mark.parametrize("keys", [(1, 0), (-1, 0), (0, 1), (0, -1)])
def test_every_arrow_moves_the_camera_and_its_opposite_answers_at_once(view, keys):
    camera, way = camera_on(view), Vector(*keys)
    start = camera.projection(SIZE).eye
    camera.pan(*keys, 3.0)
    settle(camera)
    furthest = camera.projection(SIZE).eye
    assert (furthest - start).dot(way) > 3
    camera.pan(-way.x, -way.z, 0.04)
    settle(camera)
    assert (furthest - camera.projection(SIZE).eye).dot(way) == pytest.approx(2)


@pytest.mark.parametrize("view", [View.COCKPIT, View.CHASE])
@pytest.mark.parametrize("rate", [30, 144])
def test_a_view_from_the_car_eases_back_once_the_mouse_is_still(view, rate):
    camera = camera_on(view)
    usual_pitch, yaws = camera.projection(SIZE).pitch, []
    camera.rotate(450, 60)
    for _ in range(3 * rate):
        camera.update(1 / rate, 1.0, SIZE)
        yaws.append(camera.projection(SIZE).yaw)
    assert yaws[rate - 2] == pytest.approx(pi / 2)
    assert yaws[rate * 3 // 2 - 1] == pytest.approx(radians(20), abs=0.01)
    assert yaws[-1] == pytest.approx(0, abs=0.01)
    assert camera.projection(SIZE).pitch == pytest.approx(usual_pitch, abs=0.01)


@pytest.mark.parametrize(("view", "drag"), [(View.OVERHEAD, 0), (View.CHASE, 1)])
def test_a_turn_stays_overhead_or_while_the_mouse_keeps_moving(view, drag):
    camera = camera_on(view)
    camera.rotate(450, 0)
    for _ in range(10):
        camera.update(0.5, 1.0, SIZE)
        if drag:
            camera.rotate(0, drag)
    assert camera.projection(SIZE).yaw == pytest.approx(pi / 2)
