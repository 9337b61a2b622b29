"""The track editor's screens. The work itself is done in game/editor/model."""
