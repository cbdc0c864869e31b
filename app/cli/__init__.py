"""The command line: parse, call the study layer, print."""
