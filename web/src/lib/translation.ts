/**
 * Keeps a page live while the browser translates it.
 *
 * A translator swaps text nodes for `<font>` elements, and Preact would go on writing to nodes
 * that nobody sees. So they are put back, empty. When Preact next touches their parent, they get
 * their words again and the stale translation goes.
 */

const isTranslation = (node: Node) => node.nodeName === "FONT";

/** Returns the way to stop. */
export function followTranslation(root: Element): () => void {
  const emptied = new WeakMap<Node, Map<Text, string>>();

  function putBack({ target, removedNodes, nextSibling }: MutationRecord) {
    const texts = emptied.get(target) ?? new Map<Text, string>();
    emptied.set(target, texts);
    for (const text of removedNodes) {
      if (!(text instanceof Text) || text.isConnected) continue;
      if (text.data) texts.set(text, text.data);
      text.data = "";
      target.insertBefore(text, nextSibling?.parentNode === target ? nextSibling : null);
    }
  }

  function dropTranslation(parent: Node) {
    const texts = emptied.get(parent);
    if (!texts) return;
    emptied.delete(parent);
    for (const [text, words] of texts) text.data = words;
    for (const child of [...parent.childNodes].filter(isTranslation)) child.remove();
  }

  const observer = new MutationObserver((records) => {
    const translated = new Set(
      records.filter((each) => [...each.addedNodes].some(isTranslation)).map((each) => each.target),
    );
    const touched = new Set<Node>();
    // Newest first, so that each node finds the neighbour that it had.
    for (const record of records.reverse()) {
      const { target, type } = record;
      if (translated.has(target)) putBack(record);
      else if (type === "childList") touched.add(target);
      else if (target.parentNode) {
        emptied.get(target.parentNode)?.delete(target as Text);
        touched.add(target.parentNode);
      }
    }
    touched.forEach(dropTranslation);
    observer.takeRecords();
  });
  observer.observe(root, { subtree: true, childList: true, characterData: true });
  return () => observer.disconnect();
}
