"""What an episode may spend, and the accountant that holds it to that."""
