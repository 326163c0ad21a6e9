"""What each server's admins have decided."""
