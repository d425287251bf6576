"""Tables on the LAN: protocol, host, guest and discovery."""
