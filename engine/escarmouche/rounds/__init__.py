"""One round between two fighters, from a duel's scenario, played by the tracker's own rules."""
