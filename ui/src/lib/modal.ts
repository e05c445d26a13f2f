import type { Attachment } from "svelte/attachments";

let opened = 0;

/** Opens a `<dialog>` for as long as it is on the page, then gives the focus back. */
export const modal: Attachment<HTMLDialogElement> = (dialog) => {
  const before = document.activeElement;
  dialog.dataset.opened = String(++opened);
  dialog.showModal();
  const find = (selector: string) => dialog.querySelector<HTMLElement>(selector);
  (find("[data-first]") ?? find("input:not([type=checkbox]), textarea"))?.focus();
  return () => {
    dialog.close();
    if (before instanceof HTMLElement && document.activeElement === document.body) before.focus();
  };
};
