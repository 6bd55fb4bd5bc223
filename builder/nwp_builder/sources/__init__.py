"""Files, folders and archives in; prose out, one paragraph or message a line."""
