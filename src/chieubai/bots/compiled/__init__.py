"""Simulators, networks and search, compiled with Numba. The server process never imports them."""
