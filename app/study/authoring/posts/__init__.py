"""Reading a post, however it was saved or copied, as a title and a Markdown lesson."""
