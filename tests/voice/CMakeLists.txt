swarm_test(audio SOURCES test_audio.c stage.c)
swarm_test(timeline SOURCES test_timeline.c)
swarm_test(face SOURCES test_face.c stage.c)
# An hour of sound is too slow under the sanitisers.
swarm_test(hour SOURCES test_hour.c stage.c LIBRARIES swarmface)

swarm_add_core(_voice_threads)
target_compile_options(swarmface_voice_threads PUBLIC -fsanitize=thread)
target_link_options(swarmface_voice_threads PUBLIC -fsanitize=thread)
swarm_test(threads SOURCES test_threads.c stage.c LIBRARIES swarmface_voice_threads Threads::Threads)

# The scores are printed even when they pass.
swarm_command_test(accuracy ${SWARM_PYTHON} -m pytest -q -s -p no:cacheprovider
    ${CMAKE_CURRENT_SOURCE_DIR}/test_accuracy.py)
add_executable(voice_listen listen.c)
target_include_directories(voice_listen PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(voice_listen PRIVATE swarmface)
swarm_command_test(music ${SWARM_PYTHON} -m pytest -q -s -p no:cacheprovider ${CMAKE_CURRENT_SOURCE_DIR}/test_music.py)
swarm_pytest(lipsync test_lipsync.py)
swarm_pytest(training test_training.py)
