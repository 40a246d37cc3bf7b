import pytest
from baking import PORTRAIT, Baked, points


@pytest.fixture(scope="session")
def clean(tmp_path_factory):
    """The portrait, baked from its PNG and three points."""
    return Baked(tmp_path_factory.mktemp("clean"), PORTRAIT, *points(), checked=True)


@pytest.fixture
def bake(tmp_path):
    return lambda *arguments, **options: Baked(tmp_path, *arguments, **options)
