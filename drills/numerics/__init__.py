"""The numerics core: stable functions that the graders and experiments trust."""
