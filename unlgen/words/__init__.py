"""Word entries and their links: what rules see, and what they can change."""
