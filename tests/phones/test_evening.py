import pytest


@pytest.mark.slow
def test_a_tap_reaches_the_other_phone(host, phone):
    url = host("keyforge", "Ann", "Bo").url
    ann, bo = phone(url, "Ann"), phone(url, "Bo")
    ann.get_by_role("button", name="+1").tap()
    bo.get_by_text("Ann 1").wait_for()
