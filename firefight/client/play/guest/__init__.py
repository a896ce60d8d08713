"""The tools for the guest rules' orders and questions."""
