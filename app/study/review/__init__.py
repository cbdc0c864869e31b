"""Reviews: what is due, how each is rated, and when a mistake clears."""
