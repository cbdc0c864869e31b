"""The application, and what every screen shares."""
