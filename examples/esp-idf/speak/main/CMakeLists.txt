# greeting.pcm is 16 kHz mono, from flite's "slt" voice:
#     flite -voice slt -t 'Hello. I am made of particles.' -o greeting.wav && sox greeting.wav -t s16 greeting.pcm
idf_component_register(SRCS speak.c EMBED_FILES greeting.pcm)
