"""Many dice games at once, in the kernel. Private: use `gymnasium.make_vec`. It needs Numba."""
