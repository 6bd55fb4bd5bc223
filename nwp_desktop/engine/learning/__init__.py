"""What the writer has written: in the open document, and in their profile."""
