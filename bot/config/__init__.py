"""The host's settings, from the environment and `.env`."""
