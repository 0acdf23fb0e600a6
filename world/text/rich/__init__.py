"""The rich display: headlines, colour, columns, dots and boxes."""
