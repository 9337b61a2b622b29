"""The scenes of a race: driving, the pause menu, the results and the replay."""
