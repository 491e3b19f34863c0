"""The operator's desk: alerts, shared conversations and counts."""
