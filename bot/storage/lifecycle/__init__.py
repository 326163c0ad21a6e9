"""Opening, checking, migrating and copying a database."""
