"""Storage: the models, the one place that loads and saves, and the renderers."""
