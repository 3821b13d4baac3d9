"""What the library takes in."""

MARKDOWN_ENDINGS = (".md", ".markdown")
ENDINGS = (".pdf", *MARKDOWN_ENDINGS)
MAX_PDF_BYTES = 100 * 2**20
MAX_MARKDOWN_BYTES = 2 * 2**20
MAX_PAGES = 1500
