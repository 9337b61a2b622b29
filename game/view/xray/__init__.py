"""The X-ray: the physics of a race, drawn over it. overlay.py puts the layers together."""
