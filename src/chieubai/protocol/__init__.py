"""The table socket's messages, and the codes of refusals. All of it is released."""
