"""Scripts as sound: streamed while they are being written, and saved as files."""
