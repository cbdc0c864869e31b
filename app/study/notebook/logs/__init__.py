"""Reading series of numbers out of what a training script prints."""
