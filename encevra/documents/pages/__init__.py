"""PDFs and pictures: words with positions, laid out as a reader sees them."""
