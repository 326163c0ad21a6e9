"""Durak for Discord. docs/developers/architecture.md explains the parts."""
