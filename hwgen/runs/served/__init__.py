"""The work behind the pages that students use in `hwgen serve`. It knows nothing of HTTP."""
