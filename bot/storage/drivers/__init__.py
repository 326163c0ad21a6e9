"""SQLite and PostgreSQL behind one interface, so that the rest of storage writes its SQL once."""
