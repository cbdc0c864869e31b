"""Making an exercise from a working function and the calls that show its use."""
