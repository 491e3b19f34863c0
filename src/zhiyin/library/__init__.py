"""The shared library: cards of know-how, shipped with Zhiyin or made from books."""
