/** No game word is longer. */
const REACH = 40;

/** The letter of running text at the pointer, with the text before it and from it onward. */
export function textAt({ clientX, clientY, target }: PointerEvent) {
  // A control with a title has the system’s own tip, and a button in use should not keep explaining itself.
  if (!(target instanceof HTMLElement) || target.closest("[title], button:not(dialog *)")) return;
  const caret = document.caretRangeFromPoint(clientX, clientY);
  const node = caret?.startContainer;
  if (!caret || !(node instanceof Text)) return;
  // The caret goes to the nearest gap between letters, however far away that is.
  for (const at of [caret.startOffset, caret.startOffset - 1].filter((at) => at >= 0 && at < node.length)) {
    const letter = new Range();
    letter.setStart(node, at);
    letter.setEnd(node, at + 1);
    const { left, right, top, bottom } = letter.getBoundingClientRect();
    if (clientX < left - 1 || clientX > right + 1 || clientY < top || clientY > bottom) continue;
    return { letter, before: node.data.slice(0, at).slice(-REACH), after: node.data.slice(at, at + REACH) };
  }
}
