"""How the computer weighs a position: sampled deals, playouts and the solver of endings."""
