idf_component_register(SRCS amoled.c)
