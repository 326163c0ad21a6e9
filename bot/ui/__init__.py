"""Sights into screens, and screens to Discord."""
