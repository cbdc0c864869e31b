"""Today, the Plan and the lesson."""
