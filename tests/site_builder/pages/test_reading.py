from playwright.sync_api import expect


def test_a_faq_gives_its_short_answer_then_the_reason_then_the_proof_folded(club, visit):
    faq = visit(club + "games/ridgeline/flamer-against-cover/", java_script_enabled=False).locator("article")
    expect(faq.locator(".rp-prose p")).to_have_text(["No.", "A near target is hit on a 2, in cover or not."])
    expect(faq.locator(".rp-credit")).to_contain_text(
        "Ruling Example checked Ridgeline errata sheet 15 May 2026"
    )
    expect(faq.locator(".rp-claims")).to_be_hidden()
    faq.get_by_text("The proof").click()
    expect(faq.locator(".rp-claims")).to_have_text("Needed: 2")
    expect(faq.get_by_text("in all 2 cases")).to_be_visible()


def test_only_a_proved_answer_says_that_it_is_verified(club, visit):
    page = visit(club + "topics/api/index/")
    expect(page.locator("#toll-leaving .rp-credit")).to_have_text("Official No proof")
    assert "verified" not in page.inner_text("main").lower()


def test_a_worked_example_shows_its_dice_its_rules_and_the_exceptions_considered(club, visit):
    example = visit(club + "games/ridgeline/steady-volley/", java_script_enabled=False).locator(".rp-proof")
    expect(example.locator(".rp-why .rp-die")).to_have_text(
        ["1 (rolled again)", "5 (Hits)", "2 (does not count)", "3 (Hits)", "6 (Hits, sixes)"]
    )
    example.get_by_text("Every step").click()
    expect(example.locator(".rp-considered--applied")).to_have_text("Steady allows it")
    expect(example.get_by_text("Cover does not apply: only if in cover")).to_be_visible()
    example.locator(".rp-step--roll > .rp-step__rule").click()
    expect(example.page.locator("h1")).to_have_text("2.1 Rolling to hit")


def test_an_answer_names_the_unofficial_rules_that_its_proof_applied(club, visit):
    page = visit(club + "topics/ridgeline/shooting/")
    expect(page.locator("#rending-volley")).to_contain_text("not official 3.2 Rending House rule")
    expect(page.locator("#steady-volley")).not_to_contain_text("not official")


def test_a_rule_lists_what_bears_on_it_and_how_the_engine_reads_it(club, visit):
    page = visit(club + "topics/ridgeline/shooting/")
    expect(page.locator("#to-hit")).to_contain_text("Changed by 2.2 Cover, 2.9 Flamer, 2.10 Steady")
    expect(page.locator("#to-hit table tr")).to_have_text(["near3", "far5"])
    referrers = page.locator("#volley .rp-line", has_text="Referred to by 2.1 Rolling to hit")
    expect(page.locator("#to-hit").get_by_text("Changed by")).to_be_visible()
    expect(referrers).to_be_hidden()
    page.locator("#volley").get_by_text("See also").tap()
    expect(referrers).to_be_visible()
    expect(page.locator("#cover .rp-question").first).to_contain_text("in cover? Yes, on a 6.")
    page.locator("#flamer").get_by_text("How the engine reads it").tap()
    expect(page.locator("#flamer .rp-logic li")).to_have_text(
        [
            "When traits include “flamer” and range is “near”, needed becomes 2.",
            "When traits include “flamer”, Cover does not apply.",
        ]
    )


def test_a_games_index_opens_the_search(club, visit):
    page = visit(club + "games/ridgeline/")
    page.locator(".rp-heading").get_by_role("button", name="Search").tap()
    expect(page.get_by_role("combobox")).to_be_focused()


def test_a_first_tap_on_a_term_shows_its_text_and_a_second_follows_it(club, visit):
    page = visit(club + "games/ridgeline/to-hit/")
    page.locator("a.rp-term").tap()
    expect(page.locator(".rp-preview")).to_contain_text("All the shots that one squad takes at one target.")
    box = page.locator(".rp-preview").bounding_box()
    assert box["x"] >= 0 and box["x"] + box["width"] <= 360
    page.locator("article a.rp-term").tap()
    expect(page.locator("h1")).to_have_text("Volley")


def test_hovering_over_a_link_shows_the_rule_in_the_edition_being_read(club, visit):
    page = visit(club + "games/ridgeline/flamer/?edition=launch", phone=False)
    page.locator("article .rp-prose").get_by_role("link", name="Cover").hover()
    expect(page.locator(".rp-preview")).to_contain_text("to hit by 2.")
    page.keyboard.press("Escape")
    expect(page.locator(".rp-preview")).to_be_hidden()


def test_one_tap_copies_a_link_that_previews_with_its_title_and_answer(club, visit):
    page = visit(
        club + "topics/ridgeline/shooting/#far-target-in-cover",
        permissions=["clipboard-read", "clipboard-write"],
    )
    page.locator("#far-target-in-cover").get_by_label("Link to this").tap()
    expect(page.locator(".rp-toast")).to_have_text("Link copied")
    page.goto(page.evaluate("navigator.clipboard.readText()"))
    assert page.url == club + "games/ridgeline/far-target-in-cover/"
    preview = [page.get_attribute(f"[property='og:{key}']", "content") for key in ("title", "description")]
    assert preview == ["Can I hit a far target that is in cover?", "Yes, on a 6."]


def test_the_entry_linked_to_stays_in_view_when_a_calculator_loads_above_it(club, visit):
    page = visit(club + "topics/ridgeline/shooting/#far-target-in-cover")
    page.add_style_tag(content="* { overflow-anchor: none }")  # As in browsers that lack it.
    page.locator("#read-omens .calc button").first.wait_for(state="attached")
    page.locator("#shoot").evaluate("(card) => (card.style.minHeight = '3000px')")
    expect(page.locator("#far-target-in-cover h3")).to_be_in_viewport()


def test_sub_rules_stand_indented_under_their_rule_and_a_lone_one_keeps_its_context(club, visit):
    page = visit(club + "topics/api/index/")
    rules = page.locator("#_rule article:visible").all()
    assert [each.get_attribute("id") for each in rules[:4]] == [
        "index",
        "index.html",
        "against-the-wind",
        "tolls",
    ]
    top, middle, bottom, following = (each.bounding_box()["x"] for each in rules[:4])
    assert following == top < middle < bottom
    page.goto(club + "games/api/against-the-wind/")
    expect(page.locator(".rp-above li")).to_have_text(["1 Sailing", "1.2 A ship sails up to 3 spaces."])


def test_a_source_is_credited_with_its_author(club, visit):
    credit = visit(club + "games/api/index/").locator("#index .rp-credit")
    expect(credit).to_have_text("Official Harbour rules, by Harbour Games")
    expect(credit.get_by_role("link")).to_have_attribute("href", "https://example.org/harbour")


def test_a_game_prints_as_one_book_with_its_faq_and_links_within_itself(club, visit):
    page = visit(club + "print/ridgeline/rulebook/", phone=False, color_scheme="dark")
    page.emulate_media(media="print")
    expect(page.locator("h2:visible")).to_have_text(
        ["Contents", "Key to the badges", "Shooting", "Frequently asked questions", "Glossary", "Sources"]
    )
    expect(page.locator("#far-target-in-cover")).to_contain_text("Yes, on a 6.")
    expect(page.locator("#flamer .rp-prose a")).to_have_attribute("href", "#cover")
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(page.locator("header.rp-header, button:not(.rp-badge)").locator("visible=true")).to_have_count(0)


def test_the_readers_choice_of_colours_lasts(club, visit):
    page = visit(club)
    page.get_by_label("Switch between light and dark").tap()
    page.goto(club + "games/ridgeline/")
    expect(page.locator("body")).to_have_css("background-color", "rgb(17, 21, 31)")


def test_a_chart_marks_the_cells_that_the_source_gives(write_game, pages_of):
    content = write_game("""
        title: Tests
        procedures:
          - id: test
            title: Test
            inputs:
              skill: {type: int, min: 1, max: 2, default: 1}
              armour: {type: int, min: 1, max: 2, default: 1}
            steps: [{set: {needed: 4 + armour - skill}}]
            outputs: [needed]
            charts:
              - title: Needed
                rows: skill
                columns: armour
                cells: [{say: "{needed}+"}]
                known: armour > skill
    """)
    page = pages_of(content)["games/game/test/"]().decode()
    assert page.count('<td class="rp-known">') == 1
    assert '<th scope="row">1</th><td>4+</td><td class="rp-known">5+' in page
