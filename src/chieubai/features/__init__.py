"""A folder a feature, each with its queries, its service and its routes."""
