"""A small shot or move that shows what a change to the rules does. The engine works out every figure."""
