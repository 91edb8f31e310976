"""Read word lists as they are published. reader.read_list is the way in."""
