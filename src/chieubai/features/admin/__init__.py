"""What the operator can look up and change while the room runs."""
