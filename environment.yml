# hwgen with everything that its PDFs need, on Windows, macOS and Linux: see docs/install.md.
name: hwgen
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.15
  # WeasyPrint lays out the text of a PDF with these four, which pip can't install.
  - pango
  - harfbuzz
  - fontconfig
  - glib
  - pip
  - pip:
      - .
