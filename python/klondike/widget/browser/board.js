// The felt and its cards. It shows what Python sends, and knows no rule of the game.

import { badges, Card, cardDrawing } from "./card.js";
import { animate, drawing, element, setAttribute } from "./dom.js";
import { COLUMNS, FOUNDATIONS, Layout, STOCK, WASTE } from "./layout.js";

// Until the page says how much room there is.
const USUAL_WIDTH = 600;

/** An arrow between two points. It sags, to stay below the ranks of the cards that it joins. */
function arrow(tail, tip, { colour, is_dashed }) {
  const [dx, dy] = [tip.x - tail.x, tip.y - tail.y];
  const sag = dx > 0 ? 0.14 : -0.14;
  const bend = { x: tail.x + dx / 2 - dy * sag, y: tail.y + dy / 2 + dx * sag };
  const angle = Math.atan2(tip.y - bend.y, tip.x - bend.x);
  const neck = { x: tip.x - 18 * Math.cos(angle), y: tip.y - 18 * Math.sin(angle) };
  const shaft = `M${tail.x} ${tail.y}Q${bend.x} ${bend.y} ${neck.x} ${neck.y}`;
  const turn = `translate(${tip.x} ${tip.y}) rotate(${(angle * 180) / Math.PI})`;
  const dashes = is_dashed ? 'stroke-dasharray="13 5" stroke-linecap="butt"' : "";
  return `<g><path d="${shaft}" fill="none" stroke="${colour}" stroke-width="8" ${dashes}/>
    <path d="M0 0-21 12v-24z" fill="${colour}" transform="${turn}"/></g>`;
}

export class Board {
  constructor(art) {
    const prefix = `kw-${Math.random().toString(36).slice(2)}`;
    this.art = art;
    this.cards = Array.from({ length: 52 }, (_, at) => new Card(art, `${prefix}-${at}`));
    this.slots = new Map(
      [...COLUMNS, STOCK, WASTE, ...FOUNDATIONS].map((id) => {
        const suit = FOUNDATIONS.indexOf(id);
        const number = COLUMNS.includes(id) && element("span", {}, `${id + 1}`);
        const slot = cardDrawing("kw-outline", art.foundations[suit] ?? art.slot);
        const attributes = { class: "kw-slot", "data-pile": id, role: "button" };
        return [id, element("div", { ...attributes, id: `${prefix}-pile-${id}` }, slot, number)];
      }),
    );
    this.stockSign = element("div", { class: "kw-sign" });
    this.slots.get(STOCK).append(this.stockSign);
    this.stockCover = element("div", { class: "kw-cover", "data-pile": STOCK });
    const parts = [...this.slots.values(), ...this.cards.map((card) => card.node), this.stockCover];
    this.node = element("div", { class: "kw-board", tabindex: 0, role: "application" }, ...parts);
    this.arrows = drawing("kw-arrows", "0 0 1 1", "");
    this.node.append(this.arrows);
    this.held = [];
  }

  pile(id) {
    return this.table.piles.find((pile) => pile.id === id);
  }

  /** The pieces of a pile, from the bottom up. */
  cardsOf(pileId) {
    const cards = this.cards.filter((card) => card.place.pile === pileId);
    return cards.sort((one, other) => one.place.index - other.place.index);
  }

  /** `card`, and those that lie on it. */
  runFrom(card) {
    return this.cardsOf(card.place.pile).slice(card.place.index);
  }

  named(name) {
    return this.cards.find((card) => card.place.known?.name === name);
  }

  /** The element on top of a pile. */
  topOf(pileId) {
    return this.cardsOf(pileId).at(-1)?.node ?? this.slots.get(pileId);
  }

  lay(width) {
    this.layout = new Layout(width, this.table.piles);
    setAttribute(this.node, "data-narrow", this.layout.isNarrow);
    this.node.style.height = `${this.layout.height}px`;
    this.node.style.setProperty("--kw-unit", `${this.layout.scale}px`);
  }

  resize(width) {
    if (width === this.layout?.width) return;
    this.lay(width);
    for (const node of [...this.slots.values(), this.stockCover]) {
      const { x, y } = this.layout.corner(Number(node.dataset.pile));
      node.style.translate = `${x}px ${y}px`;
    }
    this.assign(false);
    for (const card of this.cards) card.putAt(card.place.corner, card.place.index + 1);
    this.drawArrows();
  }

  /** An arrow whose `card` is null starts at the stock. */
  drawArrows() {
    const { width, height, cardWidth, cardHeight } = this.layout;
    const spot = (card, pile, isCovered) => {
      const { x, y } = card?.place.corner ?? this.layout.corner(pile);
      return { x: x + cardWidth / 2, y: y + cardHeight * (isCovered ? 0.14 : 0.5) };
    };
    const arrows = this.table.arrows.map(({ card: name, target, ...look }) => {
      const card = name && this.named(name);
      const tail = spot(card, STOCK, card && this.runFrom(card).length > 1);
      return arrow(tail, spot(this.cardsOf(target).at(-1), target), look);
    });
    this.arrows.setAttribute("viewBox", `0 0 ${width} ${height}`);
    this.arrows.innerHTML = arrows.join("");
  }

  show(table) {
    const before = this.table;
    this.table = table;
    for (const pile of table.piles) this.slots.get(pile.id).setAttribute("aria-label", pile.label);
    const { cards, sign, moves } = this.pile(STOCK);
    this.stockSign.replaceChildren(cardDrawing("kw-outline", this.art.signs[sign] ?? ""));
    this.stockCover.replaceChildren(
      element("div", { class: "kw-badges" }, ...badges(moves)),
      cards.length ? element("span", { class: "kw-count" }, `${cards.length}`) : "",
    );
    if (!before) {
      this.resize(USUAL_WIDTH);
      return;
    }
    const isNewDeal = table.deal !== before.deal;
    const homeBefore = this.cards.filter((card) => FOUNDATIONS.includes(card.place.pile));
    this.lay(this.layout.width);
    this.assign(isNewDeal);
    const arriving = this.cards
      .filter((card) => FOUNDATIONS.includes(card.place.pile) && !homeBefore.includes(card))
      .sort((one, other) => one.place.index - other.place.index);
    const dealt = this.cards
      .filter((card) => isNewDeal && COLUMNS.includes(card.place.pile))
      .sort((one, other) => one.place.index - other.place.index);
    // A jump in a review may send many cards home, and should not keep the player waiting.
    const [queue, pause] = isNewDeal ? [dealt, 25] : [arriving, table.arrows.length ? 0 : 55];
    for (const card of this.cards) {
      if (isNewDeal) card.putAt(this.layout.corner(STOCK), 1);
      if (!this.held.includes(card)) card.glide(Math.max(queue.indexOf(card), 0) * pause);
    }
    this.drawArrows();
    if (table.is_won && !before.is_won) this.celebrate(queue.length * pause + 400);
    if (before.is_won && !table.is_won) for (const card of this.cards) card.stop();
  }

  /** Give each place a piece: the one that bears its card, or lay there, or else any spare one. */
  assign(isNewDeal) {
    let places = this.table.piles.flatMap((pile) => {
      const corners = this.layout.corners(pile);
      return pile.cards.map((known, index) => ({
        pile: pile.id,
        index,
        known,
        corner: corners[index],
      }));
    });
    const spare = new Set(this.cards);
    const kinships = [
      (old, place) => !isNewDeal && place.known && old?.known?.name === place.known.name,
      (old, place) => !isNewDeal && old?.pile === place.pile && old.index === place.index,
      () => true,
    ];
    for (const isKin of kinships) {
      places = places.filter((place) => {
        const card = [...spare].find((each) => isKin(each.place, place));
        card?.become(place);
        return !spare.delete(card);
      });
    }
  }

  /** Send back to their places any cards that were dropped elsewhere. */
  settle() {
    for (const card of this.cards) if (!this.held.includes(card)) card.glide(0);
  }

  /** Set `data-NAME` on the elements of `values`, and on no others. */
  flag(name, values = []) {
    const attribute = `data-${name}`;
    for (const node of this.node.querySelectorAll(`[${attribute}]`))
      node.removeAttribute(attribute);
    for (const [node, value = true] of values) setAttribute(node, attribute, value);
  }

  /** Light up a hinted move, whose `card` is null for a draw, and act it out if `isNew`. */
  point(hint, isNew) {
    const run = hint?.card ? this.runFrom(this.named(hint.card)) : [];
    const target = hint && (hint.card ? this.topOf(hint.target) : this.stockCover);
    this.flag("hinted", hint ? [[target], ...run.slice(0, 1).map((card) => [card.node])] : []);
    if (!isNew || !run.length) return;
    const pile = this.pile(hint.target);
    const cards = [...pile.cards, ...run.map((card) => card.place.known)];
    const corners = this.layout.corners({ ...pile, cards }).slice(-run.length);
    for (const [at, card] of run.entries()) card.feint(corners[at]);
  }

  /** Shake a card that may not move, and say why beside it, where the player is looking. */
  refuse(name, text) {
    // A move from Python may have hidden it meanwhile.
    if (!this.named(name)) return;
    const run = this.runFrom(this.named(name));
    for (const card of run) card.shake();
    const { x, y } = run[0].place.corner;
    const side = x < this.layout.width / 2 ? "left" : "right";
    const inset = side === "left" ? x : this.layout.width - x - this.layout.cardWidth;
    this.bubble = element("div", { class: "kw-bubble", "aria-hidden": "true" }, text);
    this.bubble.style.cssText = `top:${y + this.layout.cardHeight / 2}px;${side}:${inset}px`;
    this.node.append(this.bubble);
    animate(
      this.bubble,
      { opacity: [0, 1, 1, 0], offset: [0, 0.05, 0.9] },
      1500 + 35 * text.length,
    );
  }

  /** The cards leave the foundations, make a ring, and return. */
  celebrate(delay) {
    const { width, height, cardWidth, cardHeight } = this.layout;
    const centre = { x: (width - cardWidth) / 2, y: (height - cardHeight) / 2 };
    const radius = Math.min(centre.x, centre.y) - cardHeight / 4;
    for (const card of this.cards) {
      const turn = FOUNDATIONS.indexOf(card.place.pile) * 13 + card.place.index;
      const angle = (turn / 52) * 2 * Math.PI;
      const x = centre.x + radius * Math.sin(angle);
      card.dance({ x, y: centre.y - radius * Math.cos(angle) }, angle, delay + (51 - turn) * 22);
    }
  }
}
