"""Reading, writing and recovering the writer's files."""
