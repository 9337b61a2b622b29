"""The game as a Gymnasium environment: `gymnasium.make("game.learning:DuneSling-v0")`."""

from gymnasium import register

register("DuneSling-v0", entry_point="game.learning.environment:DuneSlingEnv")
