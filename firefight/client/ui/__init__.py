"""What every screen is made of: colours and sizes, text, commands on buttons, and dialogs."""
