"""A plain, slow solution that shares no code with the real one. Each file also runs alone."""
