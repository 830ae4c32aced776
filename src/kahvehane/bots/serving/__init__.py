"""Bots at work for a salon: the pool of processes, its queue, and the compiling that no table waits for."""
