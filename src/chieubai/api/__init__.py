"""What the features' routes are made with: declarations, callers, limits and OpenAPI."""
