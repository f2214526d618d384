"""Groups of friends with their own tables, house rules and monthly standings."""
