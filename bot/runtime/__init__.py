"""Runs tables and nights alike: the lock, the timer, saving and outages. It knows no rules and no Discord."""
