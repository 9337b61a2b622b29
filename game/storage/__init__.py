"""What is kept on disk: settings, records, cups, ghosts and replays."""
