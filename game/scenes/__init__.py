"""The screens of the game, kept on a stack."""
