"""The dialogs that build and manage databases, the writer's words and the neural model."""
