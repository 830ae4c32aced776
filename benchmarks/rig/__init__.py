"""What the load and fault runs stand on: real processes on loopback, and light clients for them."""
