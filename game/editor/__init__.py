"""The track editor: model/ is what is edited, and screen/ is how."""
