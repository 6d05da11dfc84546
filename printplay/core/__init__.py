"""What every layer needs: errors, units, options, and reading and writing files."""
