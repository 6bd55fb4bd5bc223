"""The `nwp` command: arguments in, tables out."""
