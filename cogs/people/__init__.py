"""Help, the guide, and a person's settings and privacy."""
