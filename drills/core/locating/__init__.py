"""Finding the line that is at fault. Start at `task.locate`."""
