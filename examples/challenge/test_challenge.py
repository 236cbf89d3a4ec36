from pathlib import Path

import pytest
from allrise_challenge import PROCEDURE

from allrise import load_case
from allrise.testing import CHECKS


@pytest.mark.parametrize("check", CHECKS)
@pytest.mark.parametrize("seed", range(3))
def test_conformance(check, seed):
    check(PROCEDURE, load_case(Path(__file__).with_name("case.yaml")), seed)
