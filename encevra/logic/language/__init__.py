"""The language of expressions: its syntax, tree, functions, types and units."""
