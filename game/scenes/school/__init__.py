"""The Sling school: six tiny lessons that flow into one another."""
