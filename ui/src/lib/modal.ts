import type { Attachment } from "svelte/attachments";

let opened = 0;

/** Opens a `<dialog>` for as long as it is on the page, then gives the focus back. */
export const modal: Attachment<HTMLDialogElement> = (dialog) => {
  const before = document.activeElement;
  dialog.dataset.opened = String(++opened);
  dialog.showModal();
  const find = (selector: string) => dialog.querySelector<HTMLElement>(selector);
  const first = find("[data-first]") ?? find("input:not([type=checkbox]), textarea");
  first?.focus();
  // Typing replaces a suggested value.
  if (first instanceof HTMLInputElement) first.select();
  return () => {
    dialog.close();
    if (before instanceof HTMLElement && document.activeElement === document.body) before.focus();
  };
};
