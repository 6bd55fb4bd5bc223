"""One open document and the view of it."""
