"""The benchmark of the bots, the coach and the simulator."""
