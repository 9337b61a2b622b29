"""Working the X-ray, and slowing, stepping and turning back time. view/xray draws it."""
