"""A game in progress: whose turn it is, what they may see and do, and how it is paced."""
