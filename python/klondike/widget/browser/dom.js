// Building elements. Strings become text; only `drawing` and `markup` take markup, which is our own.

export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name, value);
    else setAttribute(made, name, value);
  }
  made.append(...children.filter(Boolean));
  return made;
}

/** False, null and undefined remove the attribute. */
export function setAttribute(target, name, value) {
  if (value === false || value == null) target.removeAttribute(name);
  else target.setAttribute(name, value === true ? "" : value);
}

export function drawing(className, viewBox, markup) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("class", className);
  svg.setAttribute("viewBox", viewBox);
  svg.setAttribute("aria-hidden", "true");
  svg.innerHTML = markup;
  return svg;
}

export function markup(className, html) {
  const made = element("div", { class: className });
  made.innerHTML = html;
  return made;
}

export function button(action, click, ...children) {
  return element("button", { type: "button", "data-action": action, click }, ...children);
}

export function animate(target, keyframes, timing) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  target.animate(keyframes, timing);
}
