"""Rules about text and where chips go, free of Qt."""
