"""Speech as packets and back. It opens no device and no socket, and stores nothing."""
