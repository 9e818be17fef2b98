"""From rule text to a scope: in one call for a strong model, in small steps for a small one."""
