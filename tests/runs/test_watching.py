import re
import subprocess

from tests.support import command_line


def test_a_saved_edit_and_its_error_show_in_the_browser(room, browser):
    with subprocess.Popen(
        command_line("preview", "hw", "--watch"), cwd=room.root, stdout=subprocess.PIPE, text=True
    ) as run:
        page = browser.new_page()
        try:
            page.goto(re.search(r"http://127\.0\.0\.1\S+", run.stdout.readline())[0])
            room.edit("problems/areas.yaml", "A field", "A meadow")
            page.get_by_text("A meadow").wait_for()
            room.edit("problems/areas.yaml", "width * height", "widht * height")
            assert 'did you mean "width"' in page.get_by_role("alert").inner_text()
            room.edit("problems/areas.yaml", "widht", "width")
            page.get_by_text("A meadow").wait_for()
        finally:
            page.close()
            run.kill()
