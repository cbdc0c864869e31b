"""Complexity claims as people type them, and measuring how a solution really grows."""
