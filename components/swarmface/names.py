"""The names that `esphome config` accepts. tests/hosts checks them against the core's own lists."""

FACES = ("nova", "pip", "sage")

EMOTIONS = (
    "neutral happy laughing funny sad angry crying loving embarrassed surprised shocked thinking winking cool relaxed "
    "delicious kissy confident sleepy silly confused fear disgust excited cold hot dizzy"
).split()

STATES = "idle listening thinking speaking error muted".split()

PALETTES = "picture ember ice matrix violet rose gold ghost".split()

ICONS = "wifi pause".split()

EVENTS = "formed speech-started speech-ended timer-ended".split()
