"""Making tracks, with no pygame: the editor's document, its proposals, and the generator."""
