foreach(subject colour cues emoji life queue repeats reports)
    swarm_test(${subject} SOURCES test_${subject}.c rehearsal.c LIBRARIES core_support_checked)
endforeach()

swarm_pytest(emoji_table test_emoji_table.py)
