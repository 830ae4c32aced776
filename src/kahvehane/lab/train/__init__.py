"""`kahvehane train`: the one way in which the bots' networks are made. It needs the extra `train`."""
