import sys

from firefight.training.rulebook import markdown

sys.stdout.buffer.write(markdown().encode())
