"""A game is saved in the language that it was read in, and stays in it."""

from playwright.sync_api import expect

KEPT = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  return (await Promise.all((await cache.matchAll()).map((each) => each.text()))).join();
}"""
ENGLISH, GERMAN = "A shot needs a 5", "Ein Schuss braucht eine 5"


def reads(phone, prefix, text):
    expect(phone.open(f"{prefix}games/land/aim/").locator("article").first).to_contain_text(text)


def test_each_language_is_saved_and_removed_alone(phone, host, translated):
    host.sites["/rules/"] = translated()
    phone.save("land", "de/")
    kept = phone.page.evaluate(KEPT)
    assert GERMAN in kept and ENGLISH not in kept
    phone.save("land")
    phone.lose_signal(host)
    reads(phone, "de/", GERMAN)
    reads(phone, "", ENGLISH)

    phone.open("offline/").get_by_role("button", name="Remove Land · Deutsch").tap()
    expect(phone.page.locator("[data-saved-games] a")).to_have_text(["Land · English"])
    kept = phone.page.evaluate(KEPT)
    assert ENGLISH in kept and GERMAN not in kept
    expect(phone.open("games/land/shoot/").locator(".calc")).to_contain_text("33.3%")
    expect(phone.open("de/games/land/aim/").get_by_text("This page is not saved")).to_be_visible()


def test_an_erratum_replaces_the_saved_translation_with_the_marked_original(phone, host, translated):
    host.sites["/rules/"] = translated()
    phone.save("land", "de/")
    host.sites["/rules/"] = translated(needed=6)
    expect(phone.open("de/").locator(".rp-update p")).to_be_visible()
    expect(phone.open("de/").locator(".rp-update a")).to_have_attribute("href", f"{phone.root}de/new/")
    phone.lose_signal(host)
    reads(phone, "de/", "A shot needs a 6")
    expect(phone.page.locator("article .rp-untranslated").first).to_be_visible()
    reads_first = phone.open("de/games/land/aim/?edition=first").locator("article").first
    expect(reads_first).to_contain_text("Ein Schuss braucht eine 2")
    expect(phone.open("de/games/land/shoot/").locator(".calc")).to_contain_text("16,7")


def test_a_copy_keeps_its_language_when_another_takes_the_plain_addresses(phone, host, translated):
    host.sites["/rules/"] = translated()
    phone.save("land", "de/")
    host.sites["/rules/"] = translated(first="de")
    expect(phone.open("de/offline/").locator(".rp-update p")).to_be_visible()
    expect(phone.page.locator("[data-saved-games] a")).to_have_attribute("href", f"{phone.root}games/land/")
    phone.lose_signal(host)
    reads(phone, "", GERMAN)
    expect(phone.page.locator(".rp-update p")).not_to_contain_text("Land")


def test_a_reader_is_told_when_the_translation_is_withdrawn(phone, host, translated, publications):
    host.sites["/rules/"] = translated()
    phone.save("land", "de/")
    host.sites["/rules/"] = publications["new"]
    expect(phone.open("").get_by_text("No longer published: Land · Deutsch")).to_be_visible()
