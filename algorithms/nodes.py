"""The node classes, for a solution to import. Each file that is graded gets its own copies."""

from algorithms.specs.nodes import ListNode, Node, TreeNode

__all__ = ["ListNode", "Node", "TreeNode"]
