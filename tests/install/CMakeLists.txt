swarm_pytest(packages test_install.py)
swarm_pytest(setup test_setup.py)
