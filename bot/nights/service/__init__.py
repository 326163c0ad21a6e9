"""Runs, saves and resumes the open nights."""
