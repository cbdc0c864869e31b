"""The mistake book and the journal."""
