import os
import shutil

import pytest
from playwright.sync_api import sync_playwright


@pytest.fixture(scope="session")
def browser():
    executable = os.environ.get("CHROMIUM") or shutil.which("chromium")
    assert executable, "Install Chromium, or name its executable in CHROMIUM"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=executable)
