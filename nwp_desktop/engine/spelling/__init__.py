"""Words that the writer may have meant, though they do not begin as typed."""
