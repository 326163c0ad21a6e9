"""The coach, which gives hints during a game and reviews it afterwards."""
