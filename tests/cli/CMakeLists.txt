foreach(topic arguments render scripts sound output window)
    swarm_pytest(${topic} test_${topic}.py)
endforeach()
