"""Ask the room: joining by phone, rounds of questions, and a drill for everyone, on the projector."""
