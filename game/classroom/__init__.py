"""Drivers that students write: each is a file, and runs in a process of its own."""
