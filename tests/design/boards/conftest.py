import pytest

from buckstop.design.boards.board_file import read_board
from buckstop.design.boards.review import review_board
from buckstop.design.policy import Policy


@pytest.fixture
def check(catalogue):
    return lambda path, request=None: review_board(read_board(path), request, catalogue, Policy()).to_json()
