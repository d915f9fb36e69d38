"""A whole fight, for any game. `tracker.Fight` is the way in; `headless` plays fights with no history."""
