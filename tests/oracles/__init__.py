"""Expected values that no submission supplies, from code that shares none with the product."""
