"""A regular package, or the `tests` that django-sekizai installs would hide it."""
