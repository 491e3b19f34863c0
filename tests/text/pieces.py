from itertools import pairwise


def cut(text, positions):
    return [text[start:end] for start, end in pairwise([0, *sorted(positions), None])]
