"""How tracks, cars, drivers and results are pictured and named, in the menus and the HUD."""
