"""Questions to work by hand: fresh numbers each time, answered in one line."""
