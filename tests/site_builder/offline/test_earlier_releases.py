"""A game saved by an earlier release stays readable, and updates."""

import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

RELEASES = sorted((Path(__file__).parents[2] / "fixtures/saved-games").glob("*.zip"))
TAKE_OVER = """async () => {
  const changed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
  await (await navigator.serviceWorker.ready).update();
  await Promise.race([changed, new Promise((_, reject) => setTimeout(reject, 30000))]);
}"""


def reads(phone, text, chance):
    expect(phone.open("games/land/aim/").locator("article").first).to_contain_text(text)
    expect(phone.open("games/land/shoot/").locator(".calc")).to_contain_text(chance)
    phone.page.keyboard.type("/aiming")
    expect(phone.page.get_by_role("option").first).to_contain_text(text)


@pytest.mark.parametrize("gains_a_language", [False, True])
@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.stem)
def test_todays_worker_serves_an_old_copy_until_it_has_the_new_one(
    phone, host, publications, translated, release, gains_a_language, tmp_path
):
    shutil.unpack_archive(release, tmp_path)
    os.utime(tmp_path / "sw.js", (0, 0))  # Or the host would say that today's is no newer.
    host.sites["/rules/"] = tmp_path
    phone.save("land")

    # The signal lasts long enough to replace the worker, but not the game.
    host.sites["/rules/"] = translated() if gains_a_language else publications["new"]
    pack = host.pack_of("games/land/aim/index.html")
    host.before_answering = lambda path: 503 if path == pack else None
    phone.page.evaluate(TAKE_OVER)
    expect(phone.page.get_by_text("newer publication, but it could not be saved")).to_be_visible()
    phone.lose_signal(host)
    reads(phone, "needs a 4", "50%")

    host.before_answering = lambda path: None
    host.start()
    expect(phone.open("").get_by_text("Your saved rules were updated")).to_be_visible()
    phone.lose_signal(host)
    reads(phone, "needs a 5", "33.3%")
    assert phone.stored()[0] < 25, "The old copy's files are gone."
