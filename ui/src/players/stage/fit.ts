import type { Attachment } from "svelte/attachments";

/** Nobody scrolls a TV, so this shrinks an element's type until all that it holds is in sight. */
export const fit: Attachment<HTMLElement> = (element) => {
  const shrink = () => {
    for (let percent = 100; percent >= 30; percent -= 5) {
      element.style.fontSize = `${percent}%`;
      if (element.scrollHeight <= element.clientHeight + 1) break;
    }
  };
  const [resized, changed] = [new ResizeObserver(shrink), new MutationObserver(shrink)];
  resized.observe(element);
  changed.observe(element, { childList: true, characterData: true, subtree: true });
  void document.fonts.ready.then(shrink);
  return () => (resized.disconnect(), changed.disconnect());
};
