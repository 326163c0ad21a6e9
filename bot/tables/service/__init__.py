"""Runs, saves and resumes the open tables."""
