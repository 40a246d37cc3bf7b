version: "1.1.0"
description: A living face made of thousands of particles, for robots and voice assistants.
license: MIT
tags: [face, avatar, particles, display]
dependencies:
  idf: ">=5.1,<7.0"
files:
  exclude:
    - "bake/**/*"
    - "bench/**/*"
    - "cli/**/*"
    - "tests/**/*"
    - "tools/**/*"
    - "web/**/*"
