"""Naming keys, so that a shortcut works on any layout and reads rightly on any system."""

import re
import sys

import pygame

IS_MAC = sys.platform == "darwin"

_LETTERS = {getattr(pygame, f"KSCAN_{letter.upper()}"): ord(letter) for letter in "abcdefghijklmnopqrstuvwxyz"}
_DIGITS = {getattr(pygame, f"KSCAN_{digit}"): ord(digit) for digit in "0123456789"}
_SIGNS = {pygame.KSCAN_MINUS: pygame.K_MINUS, pygame.KSCAN_EQUALS: pygame.K_EQUALS, pygame.KSCAN_SLASH: pygame.K_SLASH}
_SIGNS |= {pygame.KSCAN_LEFTBRACKET: pygame.K_LEFTBRACKET, pygame.KSCAN_RIGHTBRACKET: pygame.K_RIGHTBRACKET}
_SAME_KEYS = {"enter": "return", "[+]": "+", "=": "+", "[-]": "-", "[/]": "/"} | {f"[{n}]": str(n) for n in range(10)}
_STANDS_FOR = {"shift+7": "/", "shift++": "+", "shift+/": "/", "ctrl+f": "f11"}
_STANDS_FOR |= {f"ctrl+{number}": f"f{number}" for number in range(1, 10)}
_CAPTIONS = {"return": "Enter", "escape": "Esc", "page up": "PgUp", "page down": "PgDn"}


def is_letter(key: int) -> bool:
    return pygame.K_a <= key <= pygame.K_z


def latin_key(key: int, scancode: int) -> int:
    """The key's own code if that is a Latin letter. Otherwise, what stands in its place on a US keyboard."""
    if is_letter(key):
        return key
    if scancode in _DIGITS:
        return _DIGITS[scancode]
    # A Greek keyboard has a semicolon in place of Q.
    if scancode in _LETTERS and (not 0 < key < 128 or (key, scancode) == (pygame.K_SEMICOLON, pygame.KSCAN_Q)):
        return _LETTERS[scancode]
    if key in (pygame.K_PLUS, *_SIGNS.values()):
        return key
    return _SIGNS.get(scancode, key)


def key_name(event: pygame.Event) -> str:
    """Such as ``v``, ``shift+tab`` or ``ctrl+z``. It is empty for a key that pygame cannot name."""
    name = pygame.key.name(event.key)
    name = _SAME_KEYS.get(name, name)
    # A French keyboard needs Shift for its digits.
    if name and event.mod & pygame.KMOD_SHIFT and name not in tuple("123456890"):
        name = f"shift+{name}"
    if name and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
        name = f"ctrl+{name}"
    return _STANDS_FOR.get(name, name)


def caption_of(key: str) -> str:
    return for_this_system("+".join(_CAPTIONS.get(part, part.capitalize()) for part in key.split("+")))


def for_this_system(text: str) -> str:
    """Text that names keys. On a Mac the function keys need Fn, so it names the keys that stand for them."""
    if not IS_MAC:
        return text
    text = re.sub(r"\bF([1-9])\b", r"Cmd+\1", text.replace("F11", "Cmd+F"))
    return re.sub(r"\b(Del|Backspace)\b", "Delete", text).replace("Ctrl", "Cmd").replace("Alt+", "Option+")
