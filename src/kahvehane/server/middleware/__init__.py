"""What every call passes through: the host and origin checks, and the limits."""
