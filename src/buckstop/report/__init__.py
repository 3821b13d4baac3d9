"""Results as terminal text, Markdown, HTML, BOM, schematic and plots."""
