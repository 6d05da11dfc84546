"""The job that builds a kit, and its steps."""
