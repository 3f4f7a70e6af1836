"""The body of each game's save."""
