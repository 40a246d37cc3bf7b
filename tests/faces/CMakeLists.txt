if(TARGET swarmface_faces)
    swarm_test(built_in SOURCES built_in.c LIBRARIES swarmface_faces swarmface_bake_checked)
endif()
