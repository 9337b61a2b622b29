"""What a race adds to a plain swing: graded releases, the slipstream and the tow."""
