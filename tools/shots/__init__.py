"""What the gallery shows: every `shots_*` generator here drives to screens and names them."""
