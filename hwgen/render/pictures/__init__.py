"""Charts and probability trees, drawn as SVG."""
