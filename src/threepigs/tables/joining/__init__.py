"""How a device comes by a seat."""
