"""From records to a ledger: in one call for a strong model, in small steps for a small one."""
