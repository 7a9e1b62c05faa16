"""A save that is cut short says so, and carries on from where it stopped."""

import threading

from playwright.sync_api import expect

PAGE = "games/land/volley/"
SAVED = "Saved. It works with no signal."


def fail_on_last_pack(phone, host):
    pack = host.pack_of(f"{PAGE}index.html")
    host.before_answering = lambda path: 503 if path == pack else None
    phone.open("games/land/").get_by_role("button", name="Save for offline").tap()
    expect(phone.page.get_by_text("Not saved. The site did not answer. Saving will carry on")).to_be_visible()
    return pack


def packs_asked(host):
    return {path for path in host.asked if "/offline/" in path and path.endswith(".json")} - {
        "/rules/offline/index.json"
    }


def test_a_failed_save_is_named_on_every_page_and_then_fetches_only_what_it_lacks(phone, host, axe):
    pack = fail_on_last_pack(phone, host)
    page = phone.open("offline/")
    expect(page.get_by_text("Land is not saved yet. The site did not answer.")).to_be_visible()
    expect(page.get_by_role("listitem")).to_contain_text("Not finished")
    assert axe(page) == []
    page.get_by_role("button", name="OK").tap()

    arrived = packs_asked(host) - {pack}
    host.asked.clear()
    host.before_answering = lambda path: None
    expect(phone.open("games/land/").get_by_text(SAVED)).to_be_visible()
    assert len(arrived) > 3 and not arrived & packs_asked(host)
    phone.lose_signal(host)
    expect(phone.open(PAGE).get_by_role("heading", name="Volleys")).to_be_visible()


def test_an_unfinished_save_can_be_given_up(phone, host):
    fail_on_last_pack(phone, host)
    phone.open("offline/").get_by_role("button", name="Remove Land").tap()
    expect(phone.page.get_by_text("None is saved")).to_be_visible()
    assert phone.stored() == []


def test_a_save_carries_on_after_the_browser_kills_its_worker(phone, host):
    pack, reached, killed = host.pack_of(f"{PAGE}index.html"), threading.Event(), threading.Event()

    def hold(path):
        if path == pack:
            reached.set()
            killed.wait(60)

    host.before_answering = hold
    phone.page.clock.install()
    page = phone.open("games/land/")
    page.get_by_role("button", name="Save for offline").tap()
    assert reached.wait(60)
    tools = phone.context.new_cdp_session(page)
    tools.send("ServiceWorker.enable")
    tools.send("ServiceWorker.stopAllWorkers")
    killed.set()
    page.clock.fast_forward(20_000)
    expect(page.get_by_text(SAVED)).to_be_visible()
    assert host.asked.count(pack) == 2


def test_a_full_device_is_named_and_the_part_that_arrived_is_given_back(phone, host):
    page = phone.open("games/land/")
    quota = {"origin": host.url.rstrip("/"), "quotaSize": 150_000}
    phone.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    page.get_by_role("button", name="Save for offline").tap()
    expect(page.get_by_text("Not saved. This device is out of space. Try again.")).to_be_visible()
    assert phone.stored() == []
