"""What a problem accepts, and the inputs that follow from it."""
