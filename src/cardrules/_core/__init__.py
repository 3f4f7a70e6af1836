"""What every package may use: cards, errors, argument checks, typed text and the protocols."""
