foreach(topic arguments cues font render scripts shows sound output window)
    swarm_pytest(${topic} test_${topic}.py)
endforeach()
swarm_test(confined SOURCES confined.c LIBRARIES swarmface_cli_checked)
