"""The names that `esphome config` accepts. tests/hosts checks them against the core's own lists."""

FACES = "nova pip sage lumi cinder miso".split()

EMOTIONS = (
    "neutral happy laughing funny sad angry crying loving embarrassed surprised shocked thinking winking cool relaxed "
    "delicious kissy confident sleepy silly confused fear disgust excited cold hot dizzy"
).split()

STATES = "idle listening thinking speaking error muted".split()

PALETTES = "picture ember ice matrix violet rose gold ghost".split()

ICONS = (
    "wifi wifi-off battery battery-low charging mic mic-off volume volume-off bell tick cross warning question heart "
    "star music play pause home light lock mail alarm download gear link thermometer drop sun moon cloud cloud-off "
    "partly-cloudy rain storm snow fog wind"
).split()

EVENTS = "formed speech-started speech-ended timer-ended".split()
