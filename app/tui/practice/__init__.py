"""The workbench, questions by hand and the playground."""
