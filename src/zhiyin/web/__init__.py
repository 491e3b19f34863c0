"""The web app. Routes under /ui belong to its own pages and may change with them."""
