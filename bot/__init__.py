"""Durak for Discord. docs/architecture.md explains the parts."""
