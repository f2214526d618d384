"""Tables, seats, turn clocks and the lobby. No sockets and no SQL."""
