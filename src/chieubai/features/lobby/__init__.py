"""What the room offers, its tables, and getting a seat at one."""
