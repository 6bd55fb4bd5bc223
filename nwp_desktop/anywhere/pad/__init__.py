"""The pad: a small window whose text goes into the program that the writer came from."""
