"""Table aids: tokens, a mat, a rules reference, a match report and the calibration sheet."""
