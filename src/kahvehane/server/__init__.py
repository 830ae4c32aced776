"""HTTP and WebSocket: who is calling, the limits, and the built client. No game logic."""
