"""Draws messages as plain values, and reads button ids and typed text. Nothing here talks to Discord."""
