import pytest

from tests.support.firefox import firefox

pytestmark = pytest.mark.slow


def text(selector):
    return f"[...document.querySelectorAll('{selector}')].map((one) => one.textContent).join()"


def test_a_round_by_mouse_and_keyboard(host, tmp_path):
    table = host("nonchalant", all_letters_free=True)
    with firefox(tmp_path / "profile") as page:
        page.open(table.view.url)
        page.click("Q, free")
        page.wait_for(f"{text('.current .name')} === 'Ben'")
        page.click("Challenge")
        page.wait_for("document.body.dataset.phase === 'answer'")
        page.type("quince")
        page.wait_for("document.body.dataset.phase === 'pick'")
        assert page.wait_for(text(".score")) == "0,1"
        assert "Q is gone" in page.wait_for(text("#said"))
        page.type("d")
        assert page.wait_for(f"{text('#progress')}.match(/Round 2.*/)") == ["Round 2 of 9"]
