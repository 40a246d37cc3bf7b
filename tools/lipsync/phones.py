"""Phones, the five mouth shapes that they fall into, and speech labelled with those shapes."""

import re
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Pcm = NDArray[np.int16]
Floats = NDArray[np.float32]
Signal = NDArray[np.float64]
Shapes = NDArray[np.uint8]
Timings = list[tuple[str, int]]  # each phone or shape, and the millisecond at which it ends

RATE_HZ = 16000
FRAME_MS = 10
SILENCE = "SIL"
FAMILIES = {
    "rest": "SIL PAU",
    "closed": "P B M",
    "teeth": "F V S Z SH ZH CH JH T D N K G NG TH DH Y IY IH L HH",
    "round": "AO OW OY UW UH W ER R",
    "open": "AA AE AH AX EH AY EY AW",
}
SHAPE_NAMES = list(FAMILIES)
MUSIC = len(SHAPE_NAMES)  # the label of music with nobody speaking, after those of the shapes
OPENINGS = np.array([0, 0, 30, 55, 100], np.float32)
SHAPE_OF = {phone: shape for shape, name in enumerate(FAMILIES) for phone in [name, *FAMILIES[name].split()]}


def pairs(text: str) -> dict[str, str]:
    return {name: phone for phone, names in (item.split(":") for item in text.split()) for name in names.split(",")}


# The English phone that is nearest in sound and in the shape of the lips. A tapped or trilled r does not round them.
FROM_IPA = pairs(
    "AY:aɪ AW:aʊ EY:eɪ,e OW:oʊ,o OY:ɔɪ CH:tʃ JH:dʒ AA:a,ɑ,ɒ AE:æ AH:ʌ,ə,ɐ EH:ɛ IY:i IH:ɪ,ᵻ AO:ɔ UW:u,y UH:ʊ,œ,ø,ɵ "
    "ER:ɚ,ɜ P:p B:b,β M:m F:f V:v S:s Z:z SH:ʃ,ɕ ZH:ʒ,ʑ T:t,ʔ D:d,ɾ,r N:n,ɲ K:k G:ɡ,ɣ NG:ŋ TH:θ DH:ð Y:j,ʝ "
    "L:l,ɭ,ʎ HH:h,x,ʁ W:w R:ɹ"
)
FROM_FESTVOX_RU = pairs(
    "SIL:pau AA:aa AH:a,ay,ae EH:e,ee IY:i,ii IH:y,yy AO:oo UW:u,uu,ur P:p,pp B:b,bb M:m,mm F:f,ff V:v,vv S:s,ss,c "
    "Z:z,zz SH:sh,sch ZH:zh CH:ch T:t,tt D:d,dd,r,rr N:n,nn K:k,kk G:g,gg HH:h,hh Y:j L:l,ll"
)
FROM_ZHUYIN = pairs(
    "B:ㄅ P:ㄆ M:ㄇ F:ㄈ D:ㄉ T:ㄊ N:ㄋ L:ㄌ G:ㄍ K:ㄎ HH:ㄏ JH:ㄐ,ㄓ CH:ㄑ,ㄔ SH:ㄒ,ㄕ ZH:ㄖ D_Z:ㄗ T_S:ㄘ S:ㄙ IY:ㄧ "
    "UW:ㄨ,ㄩ AA:ㄚ AO:ㄛ AH:ㄜ EH:ㄝ AY:ㄞ EY:ㄟ AW:ㄠ OW:ㄡ AE_N:ㄢ AH_N:ㄣ AA_NG:ㄤ AH_NG:ㄥ ER:ㄦ"
)


def from_zhuyin(syllable: str) -> list[str]:
    phones = "_".join(FROM_ZHUYIN[symbol] for symbol in syllable if symbol in FROM_ZHUYIN)
    if syllable.rstrip("1234") in "ㄓㄔㄕㄖㄗㄘㄙ":  # alone, these have a vowel that is not written
        phones += "_IH"
    return phones.replace("IY_AH_N", "IY_N").replace("UW_AH_NG", "UH_NG").split("_")


def from_ipa(word: str) -> list[str]:
    return [FROM_IPA[symbol] for symbol in re.findall("|".join(sorted(FROM_IPA, key=len, reverse=True)), word)]


@dataclass
class Speech:
    pcm: Pcm  # at RATE_HZ
    shapes: Shapes  # one a millisecond


def labelled(pcm: Pcm, timings: Timings) -> Speech:
    shapes = np.zeros(len(pcm) * 1000 // RATE_HZ, np.uint8)
    start = 0
    for phone, end in timings:
        shapes[start:end] = SHAPE_OF[phone]
        start = end
    return Speech(pcm[: len(shapes) * RATE_HZ // 1000], shapes)
