"""The loops that carry a session's words in and out: in real time, or with no time at all."""
