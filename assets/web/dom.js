// Describing the page as a tree, and changing only what differs, so that no tap loses its button.
// Text only ever becomes a text node: nothing here reads markup.

/**
 * `key` tells an element from an earlier one in its place, and `ref` is given it after each change.
 * @typedef {Record<string, unknown> & { key?: unknown, ref?: (element: never) => void }} Props
 * @typedef {{ tag: string, props: Props, children: (Tree | string)[] }} Tree
 * @typedef {Tree | string | number | false | null | undefined} Child
 */

const SVG = "http://www.w3.org/2000/svg";
/** @type {WeakMap<Node, Tree | string>} */
const shown = new WeakMap();

/**
 * @param {string} name A tag, and then its classes, as in `div.card.wide`.
 * @param {Props | null} [props]
 * @param {...(Child | Child[])} children One that is left out keeps its place.
 * @returns {Tree}
 */
export function h(name, props, ...children) {
  const [tag, ...classes] = name.split(".");
  const all = { ...props };
  all.class = [...classes, all.class].filter(Boolean).join(" ") || undefined;
  /** @type {(child: Child) => Tree | string} */
  const plain = (child) => (typeof child === "number" ? String(child) : child || "");
  return { tag, props: all, children: children.flat().map(plain) };
}

/**
 * @param {Element} parent
 * @param {(Tree | string)[]} trees
 */
export function patch(parent, trees) {
  const nodes = Array.from(parent.childNodes);
  trees.forEach((tree, index) => {
    const old = nodes[index];
    const before = old && shown.get(old);
    if (before === tree) return;
    const reused = before !== undefined && isAlike(before, tree);
    const node = reused ? old : create(parent, tree);
    if (!reused) {
      if (old) parent.replaceChild(node, old);
      else parent.appendChild(node);
    }
    shown.set(node, tree);
    if (typeof tree === "string") {
      node.nodeValue = tree;
    } else {
      update(
        /** @type {HTMLElement} */ (node),
        reused && typeof before === "object" ? before.props : {},
        tree,
      );
    }
  });
  nodes.slice(trees.length).forEach((node) => parent.removeChild(node));
}

/** @type {(a: Tree | string, b: Tree | string) => boolean} */
function isAlike(a, b) {
  if (typeof a === "string" || typeof b === "string") return typeof a === typeof b;
  return a.tag === b.tag && a.props.key === b.props.key;
}

/** @type {(parent: Element, tree: Tree | string) => Node} */
function create(parent, tree) {
  if (typeof tree === "string") return document.createTextNode("");
  const drawn = tree.tag === "svg" || parent.namespaceURI === SVG;
  return drawn ? document.createElementNS(SVG, tree.tag) : document.createElement(tree.tag);
}

/** @type {(element: HTMLElement, before: Props, tree: Tree) => void} */
function update(element, before, { props, children }) {
  for (const name of Object.keys({ ...before, ...props })) {
    const value = props[name];
    if (name === "value") {
      // Setting it needlessly would break off an input method's word.
      if (Reflect.get(element, name) !== String(value)) Reflect.set(element, name, value);
    } else if (name === "key" || name === "ref" || value === before[name]) {
      continue;
    } else if (name.startsWith("on")) {
      Reflect.set(element, name, value || null);
    } else if (name === "style") {
      // The security policy forbids the attribute.
      element.style.cssText = String(value || "");
    } else if (value === undefined || value === null || value === false) {
      element.removeAttribute(name);
    } else {
      element.setAttribute(name, String(value));
    }
  }
  patch(element, children);
  const { ref } = props;
  // Once the whole page is laid out.
  if (ref) void Promise.resolve().then(() => ref(/** @type {never} */ (element)));
}
