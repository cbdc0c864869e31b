"""All behaviour, with no drawing and no printing."""
