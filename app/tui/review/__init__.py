"""The forms that a review takes."""
