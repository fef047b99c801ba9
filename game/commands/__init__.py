"""The subcommands of the command line, one module each. None imports pygame to start."""
