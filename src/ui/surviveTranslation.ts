/**
 * A browser that translates the page swaps each text node for a `<font>` element. React still holds the text node,
 * so its updates would go unseen, and removing the node or inserting before it would throw. This puts the node back
 * whenever React touches it, and the browser then translates the new text.
 */
export function surviveTranslation(root: Element): void {
  const translations = new WeakMap<Node, Element>();

  function restore<T extends Node | null>(node: T): T {
    if (node && !node.parentNode) translations.get(node)?.replaceWith(node);
    return node;
  }

  const updates = new MutationObserver((records) => records.forEach(({ target }) => restore(target)));

  new MutationObserver((records) => {
    for (const { target, addedNodes, removedNodes, previousSibling, nextSibling } of records) {
      const text = removedNodes[0];
      const font = [addedNodes[0], previousSibling, nextSibling].find((node) => node?.nodeName === 'FONT');
      if (!(text instanceof Text) || text.parentNode || !(font instanceof Element)) continue;
      translations.set(text, font);
      updates.observe(text, { characterData: true });
      target.removeChild = <T extends Node>(child: T) =>
        Node.prototype.removeChild.call(target, restore(child)) as T;
      target.insertBefore = <T extends Node>(node: T, before: Node | null) =>
        Node.prototype.insertBefore.call(target, restore(node), restore(before)) as T;
    }
  }).observe(root, { childList: true, subtree: true });
}
