import pytest

from tests.support.hosting import Host


@pytest.fixture
def host(dist, tmp_path):
    """A server of this test's own, with a copy of the site."""
    server = Host(dist / "site", tmp_path / "www")
    yield server
    server.stop()
