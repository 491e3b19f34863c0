"""What a message tells of, and the written lines for each situation. Every mode may use them."""
