"""Self-contained HTML pages to print or read offline."""
