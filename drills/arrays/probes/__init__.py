"""Each probe takes a wrong trial, asks one what-if, and returns a mistake code or None."""
