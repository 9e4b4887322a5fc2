"""Builds the guest from Debian's packages and PyPI's wheels. Each part is kept until its recipe changes."""
