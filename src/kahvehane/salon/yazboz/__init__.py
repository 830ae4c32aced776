"""Score sheets kept for real tables, on their own or for a pairing of an event."""
