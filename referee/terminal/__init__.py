"""What people see: the table screen, and results as text."""
