"""axe-core, run on a page as it stands."""

import pytest

from tests.models.fetch import AXE

_RUN = """async (rules) => {
    for (const each of document.querySelectorAll("details")) each.open = true;
    // Axe passes over text that is on a gradient, or that it takes to be clipped, as in the fixed layout.
    document.getElementById("app").style.backgroundImage = "none";
    document.documentElement.style.overflow = "visible";
    const { violations } = await axe.run({ resultTypes: ["violations"], ...(rules && { runOnly: rules }) });
    return violations.filter(({ impact }) => ["serious", "critical"].includes(impact))
        .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
}"""
# All that a theme can change.
_OF_COLOUR = ["color-contrast", "link-in-text-block"]


def findings(page):
    """The serious and critical ones, in light and in dark."""
    if not AXE.exists():
        pytest.skip("needs axe-core: run `uv run python -m tests.models.fetch`")
    if not page.evaluate("Boolean(window.axe)"):
        page.evaluate(AXE.read_text("utf-8"))
    found = []
    for theme, rules in (("dark", _OF_COLOUR), ("light", None)):
        page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
        found += [f"{page.url} ({theme}) {each}" for each in page.evaluate(_RUN, rules)]
    return found
