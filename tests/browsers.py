"""What a student does in a browser tab, with the same few verbs for Chromium and for Firefox."""

import time

PATIENCE = 15
"""Seconds to wait for a page, on a busy machine."""


def eventually(find):
    deadline = time.monotonic() + PATIENCE
    while not (found := find()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return found


class Tab:
    def shows(self, selector):
        return self.run("(it) => Boolean(document.querySelector(it)?.checkVisibility())", selector)

    def wait_for(self, selector):
        eventually(lambda: self.shows(selector))

    def text(self, selector):
        self.wait_for(selector)
        return self.run("(it) => document.querySelector(it).innerText", selector)

    def value(self, selector):
        return self.run("(it) => document.querySelector(it).value", selector)

    def answer(self, answers):
        """Type, tick or choose, as each box needs."""
        for label, typed in answers.items():
            tag = self.run("(it) => document.getElementById(it).tagName", f"box-{label}")
            if tag == "DIV":
                for letter in typed.split(", "):
                    self.click(f'[name="{label}"][value="{letter}"]')
            elif tag == "SELECT":
                self.choose(f"#box-{label}", typed)
            else:
                self.fill(f"#box-{label}", typed)


class ChromiumTab(Tab):
    def __init__(self, page):
        self.page = page
        page.set_default_timeout(1000 * PATIENCE)
        self.click, self.fill, self.choose = page.click, page.fill, page.select_option
        self.upload, self.reload, self.back, self.forward = (
            page.set_input_files,
            page.reload,
            page.go_back,
            page.go_forward,
        )

    def open(self, path):
        self.page.goto(path.as_uri())

    def run(self, function, argument=None):
        return self.page.evaluate(function, argument)

    def shows(self, selector):
        return self.page.is_visible(selector)

    def resize(self, width):
        self.page.set_viewport_size({"width": width, "height": 700})

    def download(self, selector):
        """Click, and give the name and the content of the file that arrives."""
        with self.page.expect_download() as arriving:
            self.click(selector)
        return arriving.value.suggested_filename, arriving.value.path().read_bytes()

    def press(self, keys):
        self.page.keyboard.press(keys)


def start_firefox(firefox, geckodriver, downloads):
    from selenium import webdriver

    options = webdriver.FirefoxOptions()
    options.binary_location, options.enable_bidi = firefox, True
    options.add_argument("--headless")
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(downloads))
    options.set_preference("browser.download.alwaysOpenPanel", False)
    service = webdriver.FirefoxService(geckodriver)
    # geckodriver refuses this request, and Selenium leaves the refusal unclosed, which warns in some later test.
    service.send_remote_shutdown_command = lambda: None
    return webdriver.Firefox(options, service)


class FirefoxTab(Tab):
    def __init__(self, driver, downloads):
        self.driver, self.downloads, self.home = driver, downloads, driver.current_window_handle
        # A user context has storage of its own.
        self.user = driver.browser.create_user_context()
        self.context = driver.browsing_context.create(type="tab", user_context=self.user)
        driver.switch_to.window(self.context)
        self.reload, self.back, self.forward = driver.refresh, driver.back, driver.forward

    def close(self):
        self.driver.switch_to.window(self.home)
        self.driver.browser.remove_user_context(self.user)

    def _element(self, selector):
        self.wait_for(selector)
        self.run("(it) => document.querySelector(it).scrollIntoView({block: 'center'})", selector)
        return self.driver.find_element("css selector", selector)

    def open(self, path):
        self.driver.get(path.as_uri())

    def run(self, function, argument=None):
        return self.driver.execute_script(f"return ({function})(arguments[0])", argument)

    def click(self, selector):
        self._element(selector).click()

    def fill(self, selector, text):
        field = self._element(selector)
        field.clear()
        field.send_keys(text)

    def choose(self, selector, text):
        self._element(selector).find_element("xpath", f"option[. = '{text}']").click()

    def upload(self, selector, path):
        self._element(selector).send_keys(str(path))

    def resize(self, width):
        self.driver.browsing_context.set_viewport(context=self.context, viewport={"width": width, "height": 700})

    def download(self, selector):
        self.click(selector)
        path = eventually(lambda: [p for p in self.downloads.iterdir() if p.suffix != ".part" and p.stat().st_size])[0]
        content = path.read_bytes()
        path.unlink()
        return path.name, content

    def press(self, keys):
        from selenium.webdriver import Keys

        self.driver.switch_to.active_element.send_keys(*(getattr(Keys, key.upper(), key) for key in keys.split("+")))
