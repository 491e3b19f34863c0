"""The evaluation lab: suites and simulated clients, run on any model, bare and inside Zhiyin."""
