"""`/durak-admin`."""
