"""Many positions at once: batches and surveys, on threads or on any executor."""
