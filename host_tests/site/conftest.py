import re

import pytest

from support.maker import Maker
from support.visitor import Visitor


@pytest.fixture
def visit(browser, site):
    """Makes visitors, each with a browser's storage to itself. No page may log an error, ask
    for anything outside the site, or save a file without a proper name."""
    complaints = []

    def check_name(download):
        if not re.fullmatch(r".+\.(csv|json|py|txt|uf2|zip)", download.suggested_filename):
            complaints.append(download)

    def visit(root=None, **options):
        root = root or f"{site.as_uri()}/"
        context = browser.new_context(has_touch=True, **options)
        context.on("console", lambda said: said.type == "error" and complaints.append(said.text))
        context.on("weberror", lambda each: complaints.append(each.error))
        context.on("page", lambda page: page.on("download", check_name))
        allowed = (root, "data:", "blob:")
        context.on("request", lambda each: each.url.startswith(allowed) or complaints.append(each))
        return Visitor(context.new_page(), root + "index.html")

    yield visit
    assert complaints == []


@pytest.fixture
def visitor(visit):
    return visit()


@pytest.fixture
def maker(visitor):
    return Maker(visitor)
