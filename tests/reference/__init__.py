"""Plain, slow solutions that share no code with the real ones. Each exercise also runs alone."""
