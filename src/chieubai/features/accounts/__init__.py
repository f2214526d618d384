"""Players: guests, usernames, sessions, own bots, invitations and deletion."""
