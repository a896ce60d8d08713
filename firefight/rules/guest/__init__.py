"""Part G: rules adapted from other games. Each is one file or one small package, and off unless asked for."""
