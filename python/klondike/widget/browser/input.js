// Clicks and drags, by mouse, pen or finger, and a cursor that the arrow keys move over the table.

import { COLUMNS, FOUNDATIONS, STOCK, TOP_ROW } from "./layout.js";

// Pixels that a press may wander and still be a click.
const SLACK = 6;

/** The pile that the dragged card covers most. One that Python lists for it is preferred. */
function dropTarget(board, card) {
  const listed = card.place.known.moves.map((move) => move.target);
  const touched = [...COLUMNS, ...FOUNDATIONS]
    .map((id) => ({ id, area: board.layout.overlap(card.corner, id) }))
    .filter(({ area }) => area > 0)
    .sort((one, other) => other.area - one.area)
    .map(({ id }) => id);
  if (touched[0] === card.place.pile) return undefined;
  // The suit picks the foundation, so any of the four will do.
  const home = FOUNDATIONS.includes(touched[0]) && listed.find((id) => FOUNDATIONS.includes(id));
  return home || (touched.find((id) => listed.includes(id)) ?? touched[0]);
}

export function followPointer(board, send) {
  let press = null;
  let wasDragged = false;
  const cardAt = (event) => board.cards.find((card) => card.node.contains(event.target));

  function lift(event) {
    board.node.setPointerCapture(event.pointerId);
    board.held = board.runFrom(press.card);
    const { moves } = press.card.place.known;
    board.flag(
      "held",
      board.held.map((card) => [card.node]),
    );
    board.flag(
      "open",
      moves.map((move) => [board.topOf(move.target), move.verdict]),
    );
  }

  function release(target) {
    const card = press.card.place.known?.name;
    press = null;
    board.held = [];
    for (const name of ["held", "open", "aimed"]) board.flag(name);
    // A dropped card waits where it is for Python's answer.
    if (target === undefined) board.settle();
    else send("move", { card, target });
  }

  const handlers = {
    pointerdown(event) {
      if (event.button !== 0 || !event.isPrimary) return;
      wasDragged = false;
      const card = cardAt(event);
      const name = card?.place.known?.name;
      press = card?.place.known?.moves && { card, name, x: event.clientX, y: event.clientY };
    },
    pointermove(event) {
      if (!press || !event.isPrimary) return;
      const { card, name } = press;
      // The button came up elsewhere, or a move from Python took the card away.
      if (!event.buttons || card.place.known?.name !== name || !card.place.known.moves) {
        release();
        return;
      }
      const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
      if (!wasDragged && Math.hypot(dx, dy) < SLACK) return;
      if (!wasDragged) lift(event);
      wasDragged = true;
      for (const each of board.held) {
        each.carryTo({ x: each.place.corner.x + dx, y: each.place.corner.y + dy });
      }
      const target = dropTarget(board, card);
      board.flag("aimed", target === undefined ? [] : [[board.topOf(target)]]);
    },
    pointerup(event) {
      if (!press || !event.isPrimary) return;
      const isDrop = wasDragged && press.card.place.known?.moves;
      release(isDrop ? dropTarget(board, press.card) : undefined);
    },
    pointercancel() {
      if (press) release();
    },
    click(event) {
      if (wasDragged) return;
      const card = cardAt(event)?.place.known?.name;
      if (event.target.closest(`[data-pile="${STOCK}"]`)) send("draw");
      // The second half of a double click would play whatever the first uncovered.
      else if (card && event.detail !== 2) send("move", { card });
    },
  };
  for (const [type, handler] of Object.entries(handlers))
    board.node.addEventListener(type, handler);
}

export class Cursor {
  constructor(board) {
    this.board = board;
    this.pile = STOCK;
    // How many cards lie on the chosen one.
    this.depth = 0;
  }

  /** The cards of its pile that can be picked up, the top one first. */
  choices() {
    const cards = this.board.cardsOf(this.pile);
    return cards.filter((card) => card.place.known?.moves).reverse();
  }

  show() {
    const choices = this.choices();
    this.depth = Math.max(Math.min(this.depth, choices.length - 1), 0);
    this.card = choices[this.depth];
    const node = this.card?.node ?? this.board.slots.get(this.pile);
    this.board.flag("cursor", [[this.pile === STOCK ? this.board.stockCover : node]]);
    this.board.node.setAttribute("aria-activedescendant", node.id);
  }

  goTo(pile) {
    this.pile = pile;
    this.depth = 0;
  }

  /** Follow an arrow key. */
  steer(key) {
    const isInColumn = COLUMNS.includes(this.pile);
    const row = isInColumn ? COLUMNS : [...new Set(TOP_ROW)];
    if (key === "arrowleft" || key === "arrowright") {
      this.goTo(row.at((row.indexOf(this.pile) + (key === "arrowleft" ? -1 : 1)) % row.length));
    } else if (!isInColumn) {
      if (key === "arrowdown") this.goTo(TOP_ROW.indexOf(this.pile));
    } else if (key === "arrowup" && this.depth + 1 >= this.choices().length) {
      this.goTo(TOP_ROW[this.pile]);
    } else {
      this.depth += key === "arrowup" ? 1 : -1;
    }
    this.show();
  }

  /** Act on a key, and say whether it meant anything. `shortcuts` maps letters to actions. */
  press(key, shortcuts, send) {
    const card = this.card?.place.known.name;
    const target = shortcuts[key] === "home" ? FOUNDATIONS[0] : "1234567".indexOf(key);
    if (key.startsWith("arrow")) {
      this.steer(key);
    } else if (key === "enter" || key === " ") {
      if (this.pile === STOCK) send("draw");
      else if (card) send("move", { card });
    } else if (target >= 0) {
      if (card) send("move", { card, target });
    } else if (key in shortcuts) {
      send(shortcuts[key]);
    } else {
      return false;
    }
    return true;
  }
}
