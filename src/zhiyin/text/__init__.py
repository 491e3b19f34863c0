"""Text in Chinese and English: language, normal forms, sentences, embeddings and written content."""
