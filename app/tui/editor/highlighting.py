"""Which parts of Python get a colour. Each capture names a component class of the editor."""

import keyword

_CONSTANTS = {"True", "False", "None"}
_KEYWORDS = " ".join(f'"{word}"' for word in keyword.kwlist if word not in _CONSTANTS)

KINDS = ("keyword", "string", "number", "comment", "definition", "call")

# Far shorter than Textual's own query, which is run over the whole text after every key.
QUERY = f"""
[{_KEYWORDS} "match" "case"] @keyword
(string) @string
[(integer) (float) (true) (false) (none)] @number
(comment) @comment
(function_definition name: (identifier) @definition)
(class_definition name: (identifier) @definition)
(call function: [(identifier) @call (attribute attribute: (identifier) @call)])
"""
