"""The registry of tables, and the ways to one: listings, matchmaking, presence and invitations."""
