# The entry points.
