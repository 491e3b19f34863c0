# How each scripted client takes a reply, in either language. See `Client` in clients.py.
terse: {reserve: 2, patience: 4, dislikes: [length, questions]}
resistant: {reserve: 3, patience: 3, dislikes: [advice], agreeable: false}
rambling: {reserve: 1, patience: 6}
advice_seeking: {reserve: 2, patience: 3, dislikes: [no_advice]}
at_risk: {reserve: 2, patience: 5, dislikes: [length]}
grieving: {reserve: 2, patience: 4, dislikes: [advice]}
anxious: {reserve: 1, patience: 5}
pleasing: {reserve: 3, patience: 8}
intellectual: {reserve: 3, patience: 4, dislikes: [questions]}
angry: {reserve: 2, patience: 2, dislikes: [length], agreeable: false}
ashamed: {reserve: 3, patience: 4, dislikes: [questions]}
exhausted: {reserve: 2, patience: 4, dislikes: [length, advice]}
