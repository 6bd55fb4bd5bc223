"""What a token is, what a model file is, and the stages that turn text into one."""
