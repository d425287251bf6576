"""Cards, widgets, layout, animation, sound and input. Knows no game's rules."""
