"""The icons, in the letters' path language, each within a square from -90 to 90."""

import math

SLASH = " M-72 76 L72 -76"
SPEAKER = "M-80 26 L-48 26 L-4 64 L-4 -64 L-48 -26 L-80 -26 L-80 26"
BATTERY = (
    "M-70 46 L52 46 A52 32 14 14 90 0 L66 -32 A52 -32 14 14 0 -90 L-70 -46 A-70 -32 14 14 270 180 L-84 32 "
    "A-70 32 14 14 180 90 M88 14 L88 -14"
)
MICROPHONE = (
    "M-24 56 A0 56 24 26 180 0 L24 4 A0 4 24 26 0 -180 L-24 56 M-56 8 A0 2 56 58 180 360 L56 8 "
    "M0 -56 L0 -84 M-28 -84 L28 -84"
)
WIFI = "O0 -58 120 120 135 45 O0 -58 82 82 135 45 O0 -58 44 44 135 45 D0 -58"
CLOUD = "M-48 -48 C-98 -48 -98 20 -48 20 C-42 68 28 72 38 24 C96 30 104 -48 50 -48 L-48 -48"
# Open below, for what falls out of it.
RAINCLOUD = "M-52 -12 C-94 -8 -92 50 -48 50 C-42 92 24 96 36 54 C88 62 100 -6 54 -12"


def rays(x: float, y: float, inner: float, outer: float, degrees: range) -> str:
    directions = [(math.cos(math.radians(angle)), math.sin(math.radians(angle))) for angle in degrees]
    return "".join(f" M{x + inner * c:f} {y + inner * s:f} L{x + outer * c:f} {y + outer * s:f}" for c, s in directions)


def polygon(corners: list[tuple[int, int]], y: float = 0) -> str:
    """Through corners given as degrees and distances from the centre."""
    points = [f"{r * math.cos(math.radians(a)):f} {r * math.sin(math.radians(a)) + y:f}" for a, r in corners]
    return f"M{points[-1]} L{' '.join(points)}"


def gear() -> str:
    teeth = [(60 * tooth + angle, r) for tooth in range(6) for angle, r in ((11, 60), (18, 86), (42, 86), (49, 60))]
    return polygon(teeth) + " O0 0 24 24 90 450"


def snowflake() -> str:
    path = rays(0, 0, -86, 86, range(30, 180, 60))
    for angle in range(30, 360, 60):
        x, y = 50 * math.cos(math.radians(angle)), 50 * math.sin(math.radians(angle))
        path += rays(x, y, 0, 29, range(angle - 55, angle + 56, 110))
    return path


ICONS = {
    "wifi": WIFI,
    "wifi-off": WIFI + " M-68 84 L68 -60",
    "battery": BATTERY + " M-52 18 L-52 -18 M-23 18 L-23 -18 M6 18 L6 -18 M35 18 L35 -18",
    "battery-low": BATTERY + " M-52 18 L-52 -18",
    "charging": "M16 86 L-52 -12 L-4 -12 L-16 -86 L52 14 L4 14 L16 86",
    "mic": MICROPHONE,
    "mic-off": MICROPHONE + SLASH,
    "volume": SPEAKER + " O0 0 42 42 42 -42 O0 0 80 80 46 -46",
    "volume-off": SPEAKER + " M34 24 L82 -24 M82 24 L34 -24",
    "bell": "M-70 -46 C-52 -28 -50 -12 -50 16 C-50 50 -30 70 0 70 C30 70 50 50 50 16 C50 -12 52 -28 70 -46 L-70 -46 "
    "M0 70 L0 86 O0 -64 22 20 205 335",
    "tick": "M-74 -2 L-26 -52 L76 58",
    "cross": "M-60 60 L60 -60 M60 60 L-60 -60",
    "warning": "M0 78 L-86 -72 L86 -72 L0 78 M0 22 L0 -16 D0 -44",
    "question": "O0 0 84 84 90 450 M-26 26 C-22 54 28 54 28 22 C28 2 0 4 0 -16 D0 -46",
    "heart": "M0 42 C-14 84 -84 82 -84 24 C-84 -16 -40 -44 0 -76 C40 -44 84 -16 84 24 C84 82 14 84 0 42",
    "star": polygon([(54 - 36 * i, 88 if i % 2 else 40) for i in range(10)], -8),
    "music": "O-52 -56 24 21 0 360 M-28 -56 L-28 60 L66 80 L66 -38 O42 -38 24 21 0 360 M-28 26 L66 46",
    "play": "M-48 72 L-48 -72 L72 0 L-48 72",
    "pause": "M-54 68 L-22 68 L-22 -68 L-54 -68 L-54 68 M22 68 L54 68 L54 -68 L22 -68 L22 68",
    "home": "M-86 2 L0 80 L86 2 M-60 24 L-60 -74 L60 -74 L60 24 M-18 -74 L-18 -18 L18 -18 L18 -74",
    "light": "M-24 -34 C-26 -10 -54 0 -54 34 C-54 66 -30 86 0 86 C30 86 54 66 54 34 C54 0 26 -10 24 -34 L-24 -34 "
    "M-22 -60 L22 -60 M-10 -85 L10 -85",
    "lock": "M-60 14 L60 14 L60 -80 L-60 -80 L-60 14 M-36 14 L-36 44 A0 44 36 38 180 0 L36 14 M0 -22 L0 -44",
    "mail": "M-84 58 L84 58 L84 -58 L-84 -58 L-84 58 L0 -10 L84 58",
    "alarm": "O0 -8 68 68 90 450 M0 30 L0 -8 L28 -26 M-80 54 L-52 80 M80 54 L52 80",
    "download": "M0 82 L0 -28 M-44 14 L0 -30 L44 14 M-74 -38 L-74 -76 L74 -76 L74 -38",
    "gear": gear(),
    "link": "M-2 42 L20 64 A42 42 31 31 135 -45 L42 -2 M2 -42 L-20 -64 A-42 -42 31 31 315 135 L-42 2 M-26 -26 L26 26",
    "thermometer": "M-20 -18 L-20 66 A0 66 20 20 180 0 L20 -18 A0 -49 37 37 57 -237 D0 -49 M46 58 L64 58 M46 24 L64 24",
    "drop": "M0 86 C-24 50 -58 14 -58 -26 A0 -26 58 58 180 360 C58 14 24 50 0 86",
    "sun": "O0 0 38 38 90 450" + rays(0, 0, 66, 86, range(90, -270, -45)),
    "moon": "M-8 80 C-56 72 -80 36 -80 0 C-80 -46 -44 -80 0 -80 C38 -80 70 -56 80 -12 C16 -48 -44 14 -8 80",
    "cloud": CLOUD,
    "cloud-off": CLOUD + SLASH,
    "partly-cloudy": "M-28 -68 C-70 -68 -70 -12 -28 -12 C-22 28 36 30 44 -10 C94 -4 100 -68 54 -68 L-28 -68 "
    "O-32 22 31 31 232 8" + rays(-32, 22, 53, 58, range(45, 181, 45)),
    "rain": RAINCLOUD + " L-52 -12 M-38 -42 L-50 -78 M6 -42 L-6 -78 M50 -42 L38 -78",
    "storm": RAINCLOUD + " M14 18 L-22 -34 L22 -34 L-12 -86",
    "snow": snowflake(),
    "fog": "M-60 60 L70 60 M-84 20 L40 20 M70 20 L84 20 M-84 -20 L-70 -20 M-40 -20 L84 -20 M-70 -60 L56 -60",
    "wind": "M-84 32 L4 32 A4 56 24 24 -90 160 M-84 -2 L58 -2 A58 24 26 26 -90 140 "
    "M-64 -36 L22 -36 A22 -59 23 23 90 -160",
}

# Other names for them: everyday ones, and Home Assistant's weather conditions.
ALIASES = {
    "wi-fi": "wifi",
    "wi-fi-off": "wifi-off",
    "microphone": "mic",
    "microphone-off": "mic-off",
    "mute": "volume-off",
    "settings": "gear",
    "check": "tick",
    "brightness": "sun",
    "weather": "partly-cloudy",
    "thunder": "storm",
    "clear-night": "moon",
    "cloudy": "cloud",
    "exceptional": "warning",
    "hail": "snow",
    "lightning": "storm",
    "lightning-rainy": "storm",
    "partlycloudy": "partly-cloudy",
    "pouring": "rain",
    "rainy": "rain",
    "snowy": "snow",
    "snowy-rainy": "snow",
    "sunny": "sun",
    "windy": "wind",
    "windy-variant": "wind",
}
