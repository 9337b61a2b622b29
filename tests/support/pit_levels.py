"""Levels with pits, for the tests of the rules and of rivals."""

# A road raced clockwise, north along x = -20. Its northern hairpin has a pit with a post in it.
RIFT = """
Road -20 60 28\nRoad -22 140 32\nRoad -32 200 50\nRoad -24 232 52\nRoad 0 244 52\nRoad 24 232 52
Road 32 200 50\nRoad 22 140 32\nRoad 20 60 28\nRoad 14 46 28\nRoad 0 40 28\nRoad -14 46 28
Checkpoint -20 130 0\nCheckpoint 20 100 0\nCheckpoint -20 110 0
Post 0 200 0\nPit 0 226 28
"""
