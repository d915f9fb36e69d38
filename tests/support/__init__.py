"""What several tests need. The fixtures are in tests/conftest.py."""
