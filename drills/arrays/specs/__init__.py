"""What each argument of a drill may be."""
