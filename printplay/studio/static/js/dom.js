// Describing elements, and making the page match a description.
// A string only ever becomes a text node, so no user's words can be markup.

const SVG = "http://www.w3.org/2000/svg";
const PROPERTIES = ["value", "checked"]; // the user can change these, so they are put back each time

/** @type {WeakMap<Node, { key: string, attributes: Attributes, node: VNode }>} */
const drawn = new WeakMap();

/**
 * @param {Child} child
 * @returns {(VNode | string)[]}
 */
function flattened(child) {
  if (Array.isArray(child)) return child.flatMap(flattened);
  if (typeof child === "number") return [String(child)];
  return child && child !== true ? [/** @type {VNode | string} */ (child)] : [];
}

/**
 * Beside HTML's attributes: `key` tells it from its siblings, if its tag and first class do not;
 * `style` is an object; `open` unfolds it, but never folds it; and `added` and `updated` are given
 * the element.
 * @param {string} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 * @returns {VNode}
 */
export const h = (tag, attributes = {}, ...children) => ({
  tag,
  isSvg: false,
  attributes,
  children: flattened(children),
});

/** @type {typeof h} */
export const svg = (...parts) => ({ ...h(...parts), isSvg: true });

/**
 * Elements that are still wanted are kept, and so are their focus, scrolling and selection.
 * @param {Element} parent
 * @param {Child} children
 */
export function render(parent, children) {
  /** @type {(() => void)[]} */
  const afterwards = [];
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  matchChildren(parent, flattened(children), afterwards);
  // One that had to move among its siblings has lost the focus.
  if (focused?.isConnected && focused !== document.body && document.activeElement === document.body)
    afterwards.unshift(() => focused.focus({ preventScroll: true }));
  afterwards.forEach((step) => step());
}

/** @param {VNode | string} node */
function keyOf(node) {
  if (typeof node === "string") return "#text";
  const { key, id, class: classes = "" } = node.attributes;
  return `${node.tag} ${key ?? id ?? classes.split(" ")[0]}`;
}

/**
 * @param {Element} parent
 * @param {(VNode | string)[]} wanted
 * @param {(() => void)[]} afterwards
 */
function matchChildren(parent, wanted, afterwards) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const old of parent.childNodes) {
    const key = drawn.get(old)?.key ?? old.nodeName;
    if (!spare.get(key)?.push(old)) spare.set(key, [old]);
  }
  const nodes = wanted.map((node) => spare.get(keyOf(node))?.shift() ?? created(node));
  // First, so that no kept element has to move, which would take its focus away.
  for (const old of [...spare.values()].flat()) old.remove();
  let next = parent.firstChild;
  nodes.forEach((node, index) => {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
    const description = wanted[index];
    if (typeof description !== "string") match(/** @type {any} */ (node), description, afterwards);
    else if (node.nodeValue !== description) node.nodeValue = description;
  });
}

/** @param {VNode | string} node */
function created(node) {
  if (typeof node === "string") return document.createTextNode(node);
  return node.isSvg ? document.createElementNS(SVG, node.tag) : document.createElement(node.tag);
}

/**
 * @param {HTMLElement & Attributes} element
 * @param {VNode} node
 * @param {(() => void)[]} afterwards
 */
function match(element, node, afterwards) {
  const isStill = node.isSvg || node.attributes["data-still"]; // a user cannot have changed it
  if (isStill && drawn.get(element)?.node === node) return;
  const [old, { attributes }] = [drawn.get(element)?.attributes, node];
  drawn.set(element, { key: keyOf(node), attributes, node });
  for (const name of Object.keys({ ...old, ...attributes }))
    if (attributes[name] !== old?.[name]) assign(element, name, attributes[name]);
  matchChildren(element, node.children, afterwards);
  for (const name of PROPERTIES)
    if (attributes[name] != null && String(element[name]) !== String(attributes[name]))
      element[name] = attributes[name];
  for (const step of [!old && attributes.added, attributes.updated])
    if (step) afterwards.push(() => step(element));
}

/**
 * @param {HTMLElement & Attributes} element
 * @param {string} name
 * @param {any} value
 */
function assign(element, name, value) {
  if (["key", "added", "updated"].includes(name) || (name === "open" && !value)) return;
  if (name.startsWith("on")) element[name] = value ?? null;
  else if (name === "style")
    for (const [property, text] of Object.entries(value ?? {}))
      element.style.setProperty(property, text);
  else if (name.startsWith("aria-") && value != null) element.setAttribute(name, value);
  else if (value === false || value == null) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : value);
}
