import pytest

from tests.club.hall import Hall


@pytest.fixture
def hall(tmp_path):
    halls = []

    def open_hall(*given, **named):
        halls.append(Hall(tmp_path / str(len(halls)), *given, **named))
        return halls[-1]

    yield open_hall
    for one in halls:
        one.club.close()
        one.club.store.close()
