"""The answers to `/durak-admin`."""
