"""A whole game: its deals, its events, and what each player may know of them."""
