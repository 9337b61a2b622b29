"""Shows the sling and the tow: anchors, the path of a swing, and the rope between two cars."""
