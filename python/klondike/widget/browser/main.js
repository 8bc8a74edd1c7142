// One view of the widget. It sends Python what the player did, and shows what comes back.

import { Board } from "./board.js";
import { element, setAttribute } from "./dom.js";
import { Cursor, followPointer } from "./input.js";
import { Controls, menuPanel, StudyPanel, whyPanel } from "./panels.js";

// Milliseconds of silence after which the player is told that Python is busy or gone.
const PATIENCE = 2000;
const STEP_KEYS = {
  arrowleft: "back",
  arrowup: "back",
  arrowright: "next",
  arrowdown: "next",
  home: "start",
  end: "end",
};

class TableView {
  constructor(model) {
    this.model = model;
    this.send = this.send.bind(this);
    this.board = new Board(model.get("_art"));
    this.cursor = new Cursor(this.board);
    this.controls = new Controls(this.send, (name, value) => {
      model.set(name, value);
      model.save_changes();
    });
    this.stage = element("div", { class: "kw-stage" }, this.board.node);
    const { heading, toolbar, note, footer } = this.controls;
    // Without the second attribute, JupyterLab takes the keys for itself.
    const attributes = { class: "kw", "data-lm-suppress-shortcuts": true, tabindex: -1 };
    this.study = new StudyPanel(this.send);
    const table = element("div", { class: "kw-table" }, this.stage, note);
    const panes = element("div", { class: "kw-panes" }, table, this.study.node);
    this.node = element("div", attributes, heading, toolbar, panes, footer);
    this.node.addEventListener("keydown", (event) => this.press(event));
    followPointer(this.board, this.send);
  }

  send(action, details = {}) {
    if (action === "new" && !this.hasMenu()) {
      this.open(menuPanel(this.shown.menu, this.words, this.send));
    } else if (action !== "deal" && this.hasMenu()) {
      this.open(null);
    }
    this.model.send({ action, ...details });
    this.lastAction = action;
    this.node.setAttribute("aria-busy", "true");
    this.silence ??= setTimeout(() => {
      this.board.settle();
      this.controls.say({ html: this.words.waiting, tone: "busy", offers: [] });
    }, PATIENCE);
  }

  /** Python has heard, and says what it is busy with. */
  hear({ busy }) {
    clearTimeout(this.silence);
    this.silence = null;
    this.controls.say({ html: busy, tone: "busy", offers: [] });
  }

  hasMenu() {
    return this.panel?.dataset.panel === "menu";
  }

  /** Put `panel` in the table's place, or the table back if it is null. */
  open(panel) {
    const hadFocus = this.node.matches(":focus-within");
    this.panel?.remove();
    this.panel = panel;
    if (panel) this.stage.append(panel);
    this.board.node.inert = Boolean(panel);
    if (hadFocus) this.focus();
  }

  focus() {
    const part = this.panel ?? (this.shown.study ? this.study : this.board.node);
    part.focus({ preventScroll: true });
  }

  press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    if (key === "escape" && (this.panel || this.shown.study)) {
      this.send(this.panel ? "close" : "leave");
    } else if (this.panel) {
      return;
    } else if (this.study.node.contains(event.target)) {
      if (!(key in STEP_KEYS)) return;
      this.study.step(STEP_KEYS[key]);
    } else {
      const isForControl = event.target.matches("button, input") && ["enter", " "].includes(key);
      if (isForControl || !this.cursor.press(key, this.words.shortcuts, this.send)) return;
      if (!this.panel) this.board.node.focus({ preventScroll: true, focusVisible: true });
    }
    event.preventDefault();
    event.stopPropagation();
  }

  show() {
    const [before, shown] = [this.shown, this.model.get("_shown")];
    const hadFocus = this.node.matches(":focus-within");
    const { table, note, study, why } = shown;
    const isAnswer = Boolean(before) && shown.answers !== before.answers;
    const isTranslated = this.words !== this.model.get("_words");
    this.shown = shown;
    this.words = this.model.get("_words");
    clearTimeout(this.silence);
    this.silence = null;
    this.node.lang = this.words.lang;
    this.node.removeAttribute("aria-busy");
    setAttribute(this.node, "data-wide", Boolean(study || why));
    setAttribute(this.node, "data-why", Boolean(why));
    this.controls.show(shown, this.words, (name) => this.model.get(name));
    this.board.node.setAttribute("aria-label", this.words.table);
    this.study.show(study, this.words, this.lastAction === "go");
    this.board.show(table);
    this.board.point(note.hint, isAnswer);
    if (isAnswer) this.board.bubble?.remove();
    if (isAnswer && note.refused) this.board.refuse(note.refused, this.controls.text.textContent);
    this.cursor.show();
    if (this.hasMenu()) {
      if (isTranslated || table.deal !== before.table.deal) this.open(null);
    } else if (JSON.stringify(why) !== JSON.stringify(before?.why)) {
      this.open(why && whyPanel(why, this.words, this.send));
    }
    // The button that had the focus may be gone, or hidden.
    if (hadFocus && !this.node.querySelector(":focus")?.checkVisibility()) this.focus();
  }
}

function render({ model, el }) {
  const view = new TableView(model);
  const show = () => view.show();
  show();
  el.append(view.node);
  const watcher = new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.width) view.board.resize(contentRect.width);
  });
  watcher.observe(view.stage);
  const hear = (message) => view.hear(message);
  model.on("change:_shown", show);
  model.on("msg:custom", hear);
  return () => {
    watcher.disconnect();
    clearTimeout(view.silence);
    model.off("change:_shown", show);
    model.off("msg:custom", hear);
  };
}

export default { render };
