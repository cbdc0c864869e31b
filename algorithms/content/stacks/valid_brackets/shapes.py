SHAPES = {
    "deep nesting": lambda n: ("([" * (n // 4) + "()" + "])" * (n // 4),),
    "pairs side by side": lambda n: ("{}" * (n // 2),),
}
