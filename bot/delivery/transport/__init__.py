"""Talks to Discord within its limits. It knows nothing of tables or nights."""
