"""A module for each unit, which solves its kinds of question from their prompts alone.

FROM_NUMBERS maps a kind to a function of `n`, the array of the prompt's numbers in order.
FROM_TEXT maps a kind to a function of the prompt and `n`.
"""
