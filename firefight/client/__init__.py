"""The pygame client. It draws views and gives orders, and decides no rule."""
