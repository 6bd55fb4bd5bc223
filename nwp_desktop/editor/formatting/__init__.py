"""Bold, italic, headings and lists: their Markdown marks, and the documents made of them."""
