from algorithms.shapes import mixed, shuffled

SHAPES = {
    "different weights": lambda n: (shuffled(range(1, n + 1)),),
    "weights far apart": lambda n: (mixed(n, 1, 100 * n),),
}
