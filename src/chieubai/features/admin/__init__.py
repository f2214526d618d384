"""What owners, moderators and the operator can look up and change while the room runs."""
