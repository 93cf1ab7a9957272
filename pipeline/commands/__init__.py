"""One module for each subcommand of `rolecall`."""
