# Publishes the site on Read the Docs. Any static host can serve the folder that `make docs` builds.
version: 2
build:
  os: ubuntu-24.04
  tools:
    python: "3.12"
    nodejs: "22"
  commands:
    - make docs
    - mkdir -p "$READTHEDOCS_OUTPUT" && cp -r build/site "$READTHEDOCS_OUTPUT/html"
