"""The build's steps, one a file. `commands` is the way in, and `site` puts the steps in order."""
