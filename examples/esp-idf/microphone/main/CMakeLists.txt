idf_component_register(SRCS microphone.c)
