"""A real-time dice race through a corn maze."""
