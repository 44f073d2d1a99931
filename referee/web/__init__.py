"""The phones at a table: a server, and the pages in `static`. It is imported only to host."""
