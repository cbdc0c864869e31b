"""Every name that a problem's cases.py needs. See docs/writing-problems.md."""

from algorithms.specs.cases import Cases
from algorithms.specs.custom import Custom
from algorithms.specs.design import Design
from algorithms.specs.graphs import Adjacency, Edges, NodeGraph
from algorithms.specs.grids import Grid, Matrix, steps_from
from algorithms.specs.intervals import Interval, Intervals, Queries
from algorithms.specs.linked import CycleAt, LinkedList, LinkedLists
from algorithms.specs.nodes import TreeNode
from algorithms.specs.nodes import level_order as tree_values
from algorithms.specs.nodes import tree as build_tree
from algorithms.specs.text import PRINTABLE, Text, Words
from algorithms.specs.trees import NodeOf, SearchTree, Tree, in_order, node_count, random_tree
from algorithms.specs.values import INT_MAX, INT_MIN, Bits, Count, Number, Numbers

__all__ = [
    "INT_MAX",
    "INT_MIN",
    "PRINTABLE",
    "Adjacency",
    "Bits",
    "Cases",
    "Count",
    "Custom",
    "CycleAt",
    "Design",
    "Edges",
    "Grid",
    "Interval",
    "Intervals",
    "LinkedList",
    "LinkedLists",
    "Matrix",
    "NodeGraph",
    "NodeOf",
    "Number",
    "Numbers",
    "Queries",
    "SearchTree",
    "Text",
    "Tree",
    "TreeNode",
    "Words",
    "build_tree",
    "in_order",
    "node_count",
    "random_tree",
    "steps_from",
    "tree_values",
]
