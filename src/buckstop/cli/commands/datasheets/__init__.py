"""Keep datasheets and design guides, search them and open their pages."""
