"""The IBus input method, which gives chips at the caret of other programs on Linux."""
