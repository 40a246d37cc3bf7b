foreach(subject signs clocks captions replies lending jumble)
    swarm_test(${subject} SOURCES test_${subject}.c texting.c LIBRARIES core_support_checked)
endforeach()

# tests/voice/ builds the core under ThreadSanitizer.
swarm_test(threads SOURCES test_threads.c LIBRARIES swarmface_voice_threads Threads::Threads)

add_executable(text_camera camera.c)
target_link_libraries(text_camera PRIVATE swarmface)

foreach(subject font legibility speech)
    swarm_pytest(${subject} test_${subject}.py)
endforeach()
