"""Documents, citations, ledgers and the resolver. No model."""
