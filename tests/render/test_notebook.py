"""The example notebook on a real kernel, and the pictures in a real browser."""

import os
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import nbclient
import nbconvert
import nbformat
import pytest

import klondike
from format_samples import FRESH
from klondike.game.analysis import as_play
from klondike.render import html, svg
from klondike.render.page import STYLE_SHEET
from plain_rules import wins

TOUR = Path(__file__).parents[2] / "examples" / "tour.ipynb"


@pytest.fixture
def page(browser):
    """A page that is offline and runs no scripts of its own."""
    with browser.new_context(
        java_script_enabled=False, offline=True, reduced_motion="reduce"
    ) as context:
        context.route("**/*", lambda route: route.abort())
        yield context.new_page()


@pytest.fixture(scope="module")
def tour(tmp_path_factory):
    """The example notebook, run on a real kernel."""
    notebook = nbformat.read(TOUR, as_version=4)
    assert not any(cell.get("outputs") for cell in notebook.cells), "commit it without outputs"
    folder = tmp_path_factory.mktemp("tour")
    client = nbclient.NotebookClient(notebook, resources={"metadata": {"path": folder}})
    env = {**os.environ, "KLONDIKE_HOME": str(folder), "IPYTHONDIR": str(folder)}
    # Playwright may hold this thread's event loop.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(client.execute, env=env).result()


VISIBLE = """svg => [...svg.children]
    .filter(part => getComputedStyle(part).visibility == "visible")
    .map(part => {
        const {e, f} = svg.firstElementChild.getCTM().inverse().multiply(part.getCTM());
        return [Math.round(e), Math.round(f), part.innerHTML];
    })"""


def visible(picture):
    """What a picture shows, bottom to top. Heights in the tray count from the lower edge."""
    height = int(picture.get_attribute("height"))
    _felt, *parts = picture.evaluate(VISIBLE)
    return [(x, y - height if y > height - 86 else y, markup) for x, y, markup in parts]


def press(report, button):
    """Click where a user would: the buttons are drawn by the style sheet."""
    form = report.locator("form")
    box, share = form.bounding_box(), {"Start": 0.1, "Back": 0.4, "Next": 0.6, "End": 0.9}[button]
    form.click(position={"x": box["width"] * share, "y": box["height"] - 16}, force=True)


def step_of(report):
    return report.locator("form").evaluate("f => [...f.elements].findIndex(each => each.checked)")


def table_of(report):
    return visible(report.locator(".kl-table svg"))


def is_in_view(report):
    """Whether the list is scrolled to the chosen row."""
    row, rows = (report.locator(x).bounding_box() for x in ("label:has(:checked)", ".kl-plays"))
    return rows["y"] - 1 <= row["y"] <= rows["y"] + rows["height"] - row["height"] + 1


def test_stepping_shows_each_position_of_a_solution(page):
    page.set_content(html(klondike.solve(FRESH)) + '<div class="expected"></div>')
    report, expected = page.locator(".kl"), page.locator(".expected")
    position, lines = FRESH, report.locator("label > :last-child").all_inner_texts()
    for step, line in enumerate(lines):
        moves = [*map(klondike.Move, line.split())]
        play = as_play(position, moves) if moves else None
        # An arrow from the tray depends on the height of its picture.
        if len(moves) < 2 and (step % 5 == 0 or play is None):
            expected.evaluate("(div, svg) => div.innerHTML = svg", str(svg(position, play)))
            assert table_of(report) == visible(expected.locator("svg")), step
            assert is_in_view(report)
        position = position.play(play) if play else position
        if step:
            page.keyboard.press("ArrowRight")
        else:
            press(report, "Next")
    assert position.is_won


def test_buttons_work_and_outputs_are_independent(page):
    same, other = (html(klondike.solve(deal)) for deal in (FRESH, klondike.deal(7)))
    page.set_content(f"{same}{same}{other}<label>mine</label>")
    first, *rest = page.locator(".kl").all()
    before = list(map(table_of, rest))
    last = first.locator("label").count() - 1
    presses = {"Back": 0, "Next": 1, "End": last}, {"Next": last, "Back": last - 1, "Start": 0}
    for button, step in (pair for group in presses for pair in group.items()):
        press(first, button)
        assert step_of(first) == step, button
        assert is_in_view(first), button
    first.locator("label").nth(30).click()
    assert step_of(first) == 30
    assert table_of(first) != before[0]
    assert list(map(table_of, rest)) == before
    assert page.get_by_text("mine").evaluate("label => getComputedStyle(label).cursor") != "pointer"


def test_an_analysis_fits_a_laptop_stacks_on_a_phone_and_its_chart_can_be_clicked(page):
    game = klondike.Game.new(7)
    game.play(game.solution())
    page.set_viewport_size({"width": 940, "height": 640})
    page.set_content(html(game.analyze(timeout=0), "es"))
    report = page.locator(".kl")
    table, side = (report.locator(part) for part in (".kl-table", ".kl-side"))
    assert report.bounding_box()["height"] <= 600
    assert table.bounding_box()["y"] == side.bounding_box()["y"]
    chart = report.locator(".kl-chart").bounding_box()
    page.mouse.click(chart["x"] + 0.55 * chart["width"], chart["y"] + chart["height"] / 2)
    assert step_of(report) == pytest.approx(report.locator("label").count() / 2, abs=1.5)
    page.set_viewport_size({"width": 400, "height": 800})
    assert table.bounding_box()["x"] == side.bounding_box()["x"]


@pytest.mark.parametrize(
    "others", ["", f"<style>{STYLE_SHEET}</style>"], ids=["alone", "in company"]
)
def test_without_its_style_sheet_a_result_is_a_picture_and_its_moves(page, others):
    stripped_by_jupyter = r"(?s)<style>.*?</style>|</?(form|svg|g|text|path|rect|circle)\b[^>]*>"
    page.set_content(others + re.sub(stripped_by_jupyter, "", html(klondike.solve(FRESH))))
    assert page.locator(".kl-live:not(:visible)").count() == 2
    assert not re.search("Stock|Won", page.locator("body").inner_text())
    assert page.locator("img").evaluate("image => image.naturalWidth") == 664
    moves = klondike.read_moves(FRESH, page.locator("p code").inner_text(), "plain")
    assert wins(FRESH, moves)


def test_a_report_steps_under_marimos_style_rules(page):
    """It drops the important inline style, and has these rules in a layer."""
    theirs = "@layer base{[hidden]{display:none!important} .hidden{display:none}}"
    report = html(klondike.solve(FRESH)).replace(' style="display:block!important"', "")
    page.set_content(f"<style>{theirs}</style>{report}")
    press(page.locator(".kl"), "Next")
    assert step_of(page.locator(".kl")) == 1


def test_a_sanitized_export_shows_text_tables_and_no_markup(tour, page):
    page.set_content(nbconvert.HTMLExporter(sanitize_html=True).from_notebook_node(tour)[0])
    texts = page.locator(".jp-RenderedHTML.jp-OutputArea-output").all_inner_texts()
    assert len(texts) == 5
    for text in texts:
        assert "foundations" in text
        assert not re.search("[<{]", text)
        assert len(text) < 3000


def test_the_tour_draws_everything(tour):
    outputs = [output for cell in tour.cells for output in cell.get("outputs", [])]
    assert [output.text for output in outputs if output.get("name") == "stderr"] == []
    kinds = [kind for output in outputs for kind in output.get("data", {}) if kind != "text/plain"]
    picture, report, widget = (
        "image/svg+xml",
        "text/html",
        "application/vnd.jupyter.widget-view+json",
    )
    assert kinds == [picture, report, report, widget, picture, *[report] * 3, picture, "image/png"]


def test_the_exported_tour_steps_and_shows_its_pictures(tour, page):
    page.set_content(nbconvert.HTMLExporter(theme="dark").from_notebook_node(tour)[0])
    line, analysis = page.locator(".kl:has(form)").all()
    press(line, "Next")
    assert step_of(line) == 1
    # An analysis opens at a move that mattered, and says only what is true of the move shown.
    opening = step_of(analysis)
    assert "It lost the game" in analysis.locator(".kl-captions").inner_text()
    press(analysis, "Back")
    number = analysis.locator("label").nth(opening - 1).locator("small").first.inner_text()
    assert re.findall(r"Move (\d+),", analysis.inner_text()) == [number]
    widths = page.locator("img").evaluate_all("all => all.map(image => image.naturalWidth)")
    assert len(widths) >= 3
    assert all(widths)
