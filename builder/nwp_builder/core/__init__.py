"""What training and typing share. Nothing here imports NumPy or Arrow."""
