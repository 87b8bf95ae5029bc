"""The whole way in a real browser, inside an LMS's frame, with third-party cookies blocked."""

import pytest


@pytest.mark.parametrize("blocks_windows", [False, True])
def test_from_picking_a_set_to_a_students_page(browser, unregistered, blocks_windows):
    campus, lms = unregistered, unregistered.lms
    campus.register()
    with browser.new_context() as context:
        page = context.new_page()
        controls = ("enableThirdPartyCookieRestriction", "disableThirdPartyCookieMetadata")
        blocking = dict.fromkeys((*controls, "disableThirdPartyCookieHeuristics"), True)
        context.new_cdp_session(page).send("Network.setCookieControls", blocking)
        page.goto(f"{lms.address}/course/teacher/pick")
        frame = page.frame_locator("iframe")
        frame.get_by_label("The code").fill(campus.code)
        probe = "() => { document.cookie = 'probe=1; SameSite=None; Secure'; return document.cookie }"
        assert page.frame("tool").evaluate(probe) == ""
        frame.get_by_role("button", name="Connect").click()
        frame.get_by_role("button", name="Homework").click()
        frame.get_by_text("Added").wait_for()

        if blocks_windows:  # Playwright turns the browser's own pop-up blocker off.
            context.add_init_script("window.open = () => null")
        with context.expect_page() as opened:
            page.goto(f"{lms.address}/course/ada/hw")
            if blocks_windows:
                frame.get_by_role("link", name="Open the homework").click()
        opened.value.wait_for_url(f"{campus.school.address}/sets/hw")
        assert "Student 1001" in opened.value.inner_text("nav")
        assert "open in another window" in frame.locator("main").inner_text()
