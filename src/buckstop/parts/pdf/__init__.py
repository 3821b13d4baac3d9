"""PDF pages as positioned text and ruling lines, and the rows and columns that they form."""
