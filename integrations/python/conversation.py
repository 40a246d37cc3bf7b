"""Talk with the face, through any OpenAI-compatible endpoint. Needs `swarmface serve` running, and sox to record."""

import json
import subprocess
from os import getenv
from pathlib import Path
from urllib.request import Request, urlopen

from swarmface import Face

RECORD = "rec -q -r 16000 -c 1 -b 16 heard.wav silence 1 0.1 2% 1 1.0 2%"  # from the first sound to a second's quiet
FORM = b"--swarmface\r\nContent-Disposition: form-data; %s\r\n\r\n%s\r\n"
VOICE = {"model": getenv("TTS_MODEL", "tts-1"), "voice": getenv("TTS_VOICE", "nova")}


def post(path: str, body: bytes | dict, kind: str = "application/json") -> bytes:
    headers = {"Authorization": f"Bearer {getenv('OPENAI_API_KEY', '')}", "Content-Type": kind}
    data = body if isinstance(body, bytes) else json.dumps(body).encode()
    return urlopen(Request(getenv("OPENAI_BASE_URL", "https://api.openai.com/v1") + path, data, headers)).read()


face = Face()
chat = [{"role": "system", "content": "You are a robot. Answer in a sentence or two, each starting with an emoji."}]
while True:
    face.state("listening")
    subprocess.run(RECORD.split(), check=True)
    face.state("thinking")
    form = FORM % (b'name="model"', getenv("STT_MODEL", "whisper-1").encode())
    form += FORM % (b'name="file"; filename="heard.wav"', Path("heard.wav").read_bytes()) + b"--swarmface--\r\n"
    heard = json.loads(post("/audio/transcriptions", form, "multipart/form-data; boundary=swarmface"))
    chat.append({"role": "user", "content": heard["text"]})
    answer = json.loads(post("/chat/completions", {"model": getenv("CHAT_MODEL", "gpt-4o-mini"), "messages": chat}))
    chat.append({"role": "assistant", "content": (text := answer["choices"][0]["message"]["content"])})
    voice = post("/audio/speech", VOICE | {"input": text})
    face.state("speaking")
    face.reply(text)
    face.say(voice)
    face.wait()
