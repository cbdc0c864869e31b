"""Learner solutions that tests share."""

RIGHT_SOFTMAX = """import numpy as np

def softmax(x):
    e = np.exp(x - x.max(axis=-1, keepdims=True))
    return e / e.sum(axis=-1, keepdims=True)
"""
NAIVE_SOFTMAX = RIGHT_SOFTMAX.replace(" - x.max(axis=-1, keepdims=True)", "")
GLOBAL_MAX_SOFTMAX = RIGHT_SOFTMAX.replace("x.max(axis=-1, keepdims=True)", "x.max()")
RIGHT_RUNNING_SUM = """class Solution:
    def runningSum(self, nums: List[int]) -> List[int]:
        return list(accumulate(nums))
"""
SLOW_RUNNING_SUM = (
    "def running_sum(nums):\n    return [sum(nums[:i + 1]) for i in range(len(nums))]\n"
)
SHORT_RUNNING_SUM = SLOW_RUNNING_SUM.replace(":i + 1", ":i")
AWKWARD_TEXT = "[nan, nan] a[i] [/] [l, r) [/x] [axis=-1]"
