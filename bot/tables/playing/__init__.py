"""Pure steps from the deal on: moves, votes and matches."""
