"""Many games at once. A game that can has `environment.Vector` in a package of its name."""
