# The dark theme, and mute
