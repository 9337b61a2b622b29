"""The race from straight above. Everything is a flat sprite, turned, and all at one scale."""

from game.geometry.vector import Vector
from game.level.gates import Gate
from game.view.cars import cars, hulls
from game.view.cars.car_visual import ENGINE_BACK, CarVisual
from game.view.gates import draw_gate_from_above
from game.view.overhead.chunks import Chunks
from game.view.pictures import Size, angle_of, stamp, turned
from game.view.projection import MIN_HEIGHT_SHARE, Projection
from game.view.scenery.props import Prop
from game.view.sprites import sprite_size
from game.view.world_canvas import OWN_CAR_DEPTH, Frame, Spot, WorldCanvas

LOOK_AHEAD_SECONDS = 0.4  # of the car's motion for which ground is painted before it is seen
STAGES_WHILE_TURNING = 4  # a chunk in each frame, which fills the view by the time it is flat
FLAME_CENTRE = 0.42  # of a flame's length behind the engines: under half, so that the two overlap
FLAME_ANGLE_STEP = 6  # degrees between its pictures
JUST_UNDER = 1e-4  # units of depth


class OverheadCanvas(WorldCanvas):
    """Fixed objects and their shadows are part of the ground, so only what moves is drawn here."""

    def __init__(self, frame: Frame, ground: Chunks) -> None:
        super().__init__(frame)
        self._ground = ground
        self._west, self._north = top_left_of(frame.projection)

    def find(self, point: Vector, height: float = 0.0, radius: float = 0.0) -> Spot | None:
        """From straight above, a pixel is just a distance from the picture's corner, scaled."""
        projection = self.projection
        scale = projection.zoom
        x = (point.x - self._west) * scale
        y = (self._north - point.z) * scale
        margin = radius * scale
        columns, rows = projection.size
        if -margin < x < columns + margin and -margin < y < rows + margin:
            return Spot(x, y, projection.eye_height - height * MIN_HEIGHT_SHARE, scale)
        return None

    def car(self, visual: CarVisual, *, is_ghost: bool) -> None:
        if self.theme.dark and not is_ghost:
            cars.draw_headlamps(self, visual)
        spot = self.find(visual.position, visual.pose.altitude, cars.CAR_REACH)
        if spot is None:
            return
        is_followed = visual.car is self.frame.camera.car
        detail = hulls.FINE if is_followed else hulls.COARSE
        hull = hulls.from_above(
            self.pictures, visual.livery, spot.scale, visual.pose, visual.heading, detail
        )
        depth = OWN_CAR_DEPTH if is_followed else spot.depth
        self.put(hull, spot.x, spot.y, depth, cars.GHOST_OPACITY if is_ghost else 1.0)
        if is_ghost:
            return
        if not visual.car.is_wrecked:
            cars.draw_hover_glow(self, visual)
            self._flames(visual, spot)
        cars.draw_shadow(self, visual)

    def prop(self, prop: Prop) -> None:
        self.lay(prop.sprite, prop.position, prop.height, prop.heading, prop.paint, prop.size)

    def gate(self, gate: Gate, *, is_lit: bool) -> None:
        draw_gate_from_above(self, gate, is_lit)

    def lay(
        self,
        name: str,
        point: Vector,
        height: float,
        heading: float = 0.0,
        paint: str | None = None,
        size: Size | None = None,
    ) -> None:
        if spot := self.find(point, height, max(size or sprite_size(name))):
            image = turned(self.pictures, name, spot.scale, heading, paint, size)
            self.put(image, spot.x, spot.y, spot.depth)

    def draw_scenery(self) -> None:
        scale = self.projection.zoom
        self._ground.draw(self.surface, Vector(self._west, self._north), _look_ahead(self.frame))
        for position, _, image, opacity in self.marks:
            x = (position.x - self._west) * scale
            y = (self._north - position.z) * scale
            stamp(self.surface, image(scale), x, y, opacity)

    def _flames(self, visual: CarVisual, spot: Spot) -> None:
        length = cars.flame_length(visual, self.clock)
        angle = angle_of(visual.heading, FLAME_ANGLE_STEP)
        image = hulls.flames(self.pictures, cars.flame_paint(visual), spot.scale, length, angle)
        behind = ENGINE_BACK * hulls.OVERSIZE * visual.pose.length + length * FLAME_CENTRE
        offset = visual.nose * (spot.scale * behind)
        # North is up, but the rows of a picture count downward.
        self.put(image, spot.x - offset.x, spot.y + offset.z, spot.depth + JUST_UNDER)


def fetch_ground(ground: Chunks, frame: Frame) -> bool:
    """Paints some ground for a view that is turning overhead. Tells whether more is to do."""
    ahead = _look_ahead(frame)
    top_left = top_left_of(frame.projection) + ahead
    return all(ground.fetch(top_left, ahead) for _ in range(STAGES_WHILE_TURNING))


def top_left_of(projection: Projection) -> Vector:
    """The place in the world that is in the top left corner of the picture."""
    x, y = projection.centre
    return projection.focus + Vector(-x, y) * (1 / projection.zoom)


def _look_ahead(frame: Frame) -> Vector:
    return frame.camera.car.velocity * LOOK_AHEAD_SECONDS
