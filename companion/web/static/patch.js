// Makes the page match a fresh drawing while keeping its elements, and with them focus, scrolling and a tap under way.

const identity = (node) => `${node.nodeName} ${node.dataset?.identity ?? ""}`;

export function patch(parent, fresh) {
  const spare = new Map();
  for (const node of parent.childNodes) {
    if (!spare.has(identity(node))) spare.set(identity(node), []);
    spare.get(identity(node)).push(node);
  }
  const wanted = fresh.filter(Boolean).map((node) => {
    const old = spare.get(identity(node))?.shift();
    return old ? update(old, node) : node;
  });
  for (const nodes of spare.values()) nodes.forEach((node) => node.remove());
  wanted.forEach((node, place) => {
    if (parent.childNodes[place] !== node) parent.insertBefore(node, parent.childNodes[place] ?? null);
  });
}

function update(old, fresh) {
  if (old === fresh) return old;
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return old;
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    if (name === "style") old.style.cssText = fresh.style.cssText;
    else old.setAttribute(name, value);
  }
  for (const name in { ...old.handlers, ...fresh.handlers }) old[name] = fresh[name];
  old.handlers = fresh.handlers;
  patch(old, [...fresh.childNodes]);
  return old;
}
