"""Writers of scopes: in one call for a strong model, and in steps for a small one."""
