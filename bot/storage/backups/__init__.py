"""Makes backups and restores them."""
