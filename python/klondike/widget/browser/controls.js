// What surrounds the table: the heading, the buttons, the note and the switches.

import { button, drawing, element, setAttribute } from "./dom.js";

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

  say({ text, tone, offers, is_remark }) {
    setAttribute(this.note, "data-remark", is_remark);
    this.note.dataset.tone = tone;
    if (this.text.textContent !== text) this.text.textContent = text;
    this.offers.replaceChildren(
      ...offers.map((action) => button(action, () => this.act(action), this.words[action])),
    );
  }
}
