// Building elements. Text only ever enters the page as text nodes.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function slots(root) {
  const found = [...root.querySelectorAll("[data-slot]")].map((slot) => [slot.dataset.slot, slot]);
  return { root, ...Object.fromEntries(found) };
}

export function fromTemplate(id) {
  return slots(byId(id).content.firstElementChild.cloneNode(true));
}

// Rewriting unchanged text would drop a selection and make a live region speak again.
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}
