"""A module for each unit, with two optional dicts by day.

PINNED lists figures of the prose that no snippet shows, worked out here instead. FACTS pairs a
sentence of the lesson with the values that fill it, worked out afresh by something independent.
"""
