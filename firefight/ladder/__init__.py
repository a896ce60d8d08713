"""The club ladder: the finished games of the training roster's players, and their standings. It has no window."""
