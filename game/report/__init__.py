"""The course report: one HTML page, with every figure taken from the live constants."""
