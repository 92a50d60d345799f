import pytest

from .playing import Host


@pytest.fixture
def host():
    return Host()
