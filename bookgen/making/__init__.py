"""From a request for puzzles to confirmed ones: orders, workers, generation and the gate."""
