"""What every package uses: the root error, text, names and wording. It knows nothing of cards."""
