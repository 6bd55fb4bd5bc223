"""Word (.docx) and Writer (.odt) documents."""
