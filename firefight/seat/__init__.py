"""What any front end needs of a game: whose decision it is, what may be done, previews, cards and the log."""
