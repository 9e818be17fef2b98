"""Everything that Encevra keeps on disk, and its formats."""
