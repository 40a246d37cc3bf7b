swarm_pytest(packages test_install.py)
swarm_pytest(setup test_setup.py)
swarm_pytest(examples test_examples.py)
