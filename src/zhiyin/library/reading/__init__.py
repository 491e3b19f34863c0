"""Reading a book's file into chapters and passages."""
