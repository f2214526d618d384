"""Players: guests, usernames, sessions, own bots, invitations, one-time codes and deletion."""
