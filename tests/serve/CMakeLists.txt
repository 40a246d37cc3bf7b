foreach(topic http live access screen mqtt follow lips page client)
    swarm_pytest(${topic} test_${topic}.py)
endforeach()
