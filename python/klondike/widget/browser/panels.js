// What surrounds the table, and what takes its place: the New game menu, and the reason for a loss.

import { button, drawing, element, markup, setAttribute } from "./dom.js";

// Pen strokes in a box of 24 by 24, in the order of the buttons.
const ICONS = {
  new: "M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM12 9v6M9 12h6",
  undo: "M8 5 3.5 9.5 8 14M4 9.5h10.5a5 5 0 0 1 0 10H11",
  redo: "m16 5 4.5 4.5L16 14M20 9.5H9.5a5 5 0 0 0 0 10H13",
  hint: "M2.5 12Q12 0 21.5 12 12 24 2.5 12zM12 9.5a2.5 2.5 0 1 0 .01 0",
  fair: "M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8zM10 20.5h4",
  rewind: "M11.5 6v12L3 12zM21 6v12l-8.5-6z",
  review: "M3.5 4v16h17M7 9l4 2.5L14.5 7 20 15",
  finish: "M5.5 21V4M5.5 5h13l-3 4 3 4h-13",
};
const SWITCHES = ["show_outcomes", "autoplay"];
const MAX_DRAW = 24;

export class Controls {
  /** `act` takes the name of a button, and `set` the name and the value of a setting. */
  constructor(act, set) {
    this.act = act;
    this.title = element("b");
    this.status = element("span", { class: "kw-status" });
    this.language = button("language", () => set("lang", this.words.other_lang));
    this.heading = element("div", { class: "kw-heading" }, this.title, this.status, this.language);
    this.buttons = Object.entries(ICONS).map(([action, path]) => {
      const icon = drawing("kw-icon", "0 0 24 24", `<path d="${path}"/>`);
      return button(action, () => act(action), icon, element("span"));
    });
    this.toolbar = element("div", { class: "kw-toolbar" }, ...this.buttons);
    this.text = element("span", { role: "status" });
    this.offers = element("span", { class: "kw-buttons" });
    this.note = element("div", { class: "kw-note" }, this.text, this.offers);
    this.switches = SWITCHES.map((name) => {
      const change = (event) => set(name, event.target.checked);
      const input = element("input", { type: "checkbox", role: "switch", name, change });
      return element("label", { class: "kw-switch" }, input, element("span"));
    });
    const keys = button("keys", () => act("keys"));
    this.footer = element("div", { class: "kw-footer" }, ...this.switches, keys);
  }

  /** `setting` gives the value of a switch. */
  show({ table, note }, words, setting) {
    this.words = words;
    this.title.textContent = table.title;
    this.status.replaceChildren(...table.status.map((text) => element("span", {}, text)));
    this.language.textContent = words.language;
    this.footer.lastChild.textContent = words.keys;
    for (const each of this.buttons) {
      const { action } = each.dataset;
      each.lastChild.textContent = words[action];
      each.title = words[`about_${action}`];
      // A disabled button would drop the keyboard's focus, and could not say why it is of no use.
      setAttribute(each, "aria-disabled", table.useless.includes(action) && "true");
    }
    for (const each of this.switches) {
      const { name } = each.firstChild;
      each.firstChild.checked = setting(name);
      each.lastChild.textContent = words[name];
      each.title = words[`about_${name}`];
    }
    this.say(note);
  }

  say({ html, tone, offers, is_remark }) {
    setAttribute(this.note, "data-remark", is_remark);
    this.note.dataset.tone = tone;
    if (this.said !== html) this.text.innerHTML = html;
    this.said = html;
    this.offers.replaceChildren(
      ...offers.map((action) => button(action, () => this.act(action), this.words[action])),
    );
  }
}

const STEPS = ["start", "back", "next", "end"];

/** Beside the table during a review: the chart and the list, which Python draws, and buttons. */
export class StudyPanel {
  constructor(send) {
    this.send = send;
    this.summary = element("p");
    this.leave = button("leave", () => send("leave"));
    this.timeline = element("div", { class: "kw-timeline" });
    this.timeline.addEventListener("click", ({ target }) => {
      if (target.matches("input")) send("go", { step: this.radios().indexOf(target) });
    });
    this.buttons = STEPS.map((action) => button(action, () => this.step(action)));
    const steps = element("div", { class: "kw-steps" }, ...this.buttons);
    const top = element("header", {}, this.summary, this.leave);
    this.node = element("div", { class: "kl-side kw-study" }, top, this.timeline, steps);
  }

  /** Act on one of `STEPS`. */
  step(action) {
    if (action === "start") this.radios()[0].click();
    else if (action === "end") this.radios().at(-1).click();
    else this.send(action);
  }

  radios() {
    return [...this.timeline.querySelectorAll("input")];
  }

  /** While the player moves in the list, it is ahead of Python, and `isAhead` leaves it alone. */
  show(study, words, isAhead) {
    this.node.hidden = !study;
    if (!study) return;
    this.summary.textContent = study.summary;
    this.leave.textContent = words.leave;
    if (study.timeline !== this.drawn) this.timeline.innerHTML = study.timeline;
    this.drawn = study.timeline;
    setAttribute(this.node, "data-aside", study.is_aside);
    const back = study.is_aside || study.step > 0;
    const uses = { start: back, back, next: study.has_next, end: study.is_aside || study.has_next };
    for (const each of this.buttons) {
      each.textContent = words[each.dataset.action];
      setAttribute(each, "aria-disabled", !uses[each.dataset.action] && "true");
    }
    const chosen = () => this.timeline.querySelector(":checked");
    if (!isAhead || !chosen()) this.radios()[study.step].checked = true;
    // A row that was just clicked must not slide away from under the pointer.
    const margin = isAhead ? 0 : 30;
    const list = chosen().closest(".kl-plays");
    const below = chosen().getBoundingClientRect().top - list.getBoundingClientRect().top;
    if (below < margin || below > list.clientHeight - margin - 15)
      list.scrollTop += below - list.clientHeight / 2;
  }

  focus() {
    this.timeline.querySelector(":checked").focus({ preventScroll: true });
  }
}

/** `labels` has the name of each value. */
function radios(name, labels, chosen, words) {
  const options = Object.entries(labels).map(([value, label]) =>
    element(
      "label",
      { class: "kw-choice" },
      element("input", { type: "radio", name, value, checked: value === chosen }),
      element("span", {}, element("b", {}, label), element("small", {}, words[`about_${value}`])),
    ),
  );
  return element("fieldset", {}, element("legend", {}, words[name]), ...options);
}

function field(label, control) {
  return element("label", { class: "kw-field" }, element("span", {}, label), control);
}

/** Each choice is a value and its label, or a number that is both. */
function select(name, choices, chosen) {
  const options = choices
    .map((choice) => (Array.isArray(choice) ? choice : [choice, `${choice}`]))
    .map(([value, label]) => element("option", { value, selected: value === chosen }, label));
  return element("select", { name }, ...options);
}

/** `menu` has the choices of the current game. Python checks what is sent. */
export function menuPanel(menu, words, send) {
  const limits = new Set([0, 1, 2, 3, menu.redeals ?? 0]);
  const redeals = select("redeals", [["", words.unlimited], ...limits], menu.redeals ?? "");
  const draws = Array.from({ length: MAX_DRAW }, (_, at) => at + 1);
  const number = { name: "number", inputmode: "numeric", placeholder: words.any_number };
  const noReturn = { type: "checkbox", name: "no_return", checked: menu.no_return };
  const games = select("game", menu.games, menu.games.at(-1)?.[0]);
  games.setAttribute("aria-label", words.earlier);
  const resume = button("resume", () => send("resume", { index: +games.value }), words.resume);
  const form = element(
    "form",
    { autocomplete: "off", change: followScoring, submit },
    radios("kind", words.kinds, menu.kind, words),
    radios("scoring", { standard: words.standard, vegas: words.vegas }, menu.scoring, words),
    element(
      "div",
      { class: "kw-fields" },
      field(words.draw, select("draw", draws, menu.draw)),
      field(words.redeals, redeals),
      field(words.number, element("input", number)),
    ),
    element("label", { class: "kw-switch" }, element("input", noReturn), words.no_return),
    element(
      "div",
      { class: "kw-buttons" },
      element("button", { type: "submit", class: "kw-main", "data-action": "deal" }, words.deal),
      button("restart", () => send("restart"), words.restart),
    ),
    menu.games.length && element("div", { class: "kw-field kw-earlier" }, games, resume),
  );

  function followScoring() {
    redeals.disabled = form.elements.scoring.value === "vegas";
  }

  function submit(event) {
    event.preventDefault();
    send("deal", { order: Object.fromEntries(new FormData(form)) });
  }

  followScoring();
  const close = button("close", () => send("close"), words.close);
  const heading = element("header", {}, element("b", {}, words.new), close);
  const attributes = { class: "kw-panel", "data-panel": "menu", role: "group", tabindex: -1 };
  return element("div", { ...attributes, "aria-label": words.new }, heading, form);
}

/** The words and the picture are Python's. */
export function whyPanel(why, words, send) {
  const offers = why.offers.map((action) => button(action, () => send(action), words[action]));
  const buttons = element("div", { class: "kw-buttons" }, ...offers);
  const close = button("close", () => send("close"), words.back);
  const side = markup("kl-side", why.words);
  side.prepend(element("header", {}, element("b", {}, why.title), close));
  if (offers.length) side.append(buttons);
  const attributes = { class: "kw-why kl-panes", "data-panel": "why", role: "group", tabindex: -1 };
  const picture = markup("kl-table", why.picture);
  return element("div", { ...attributes, "aria-label": why.title }, side, picture);
}
