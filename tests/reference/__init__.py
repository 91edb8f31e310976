"""Five whole submissions, plain and slow, that share no code with the root scripts."""
