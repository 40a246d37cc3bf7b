idf_component_register(SRC_DIRS .)
