/**
 * An attachment that keeps a popover above everything, and within reach.
 *
 * All that is outside a modal dialog is inert, the top layer included, so it moves into whichever is uppermost.
 */
export function keepOnTop(popover: HTMLElement): () => void {
  const home = popover.parentElement!;
  const dialogs = document.getElementsByTagName('dialog');
  const rise = () => {
    const parent = [...dialogs].findLast((dialog) => dialog.open) ?? home;
    if (popover.parentElement === parent) return;
    parent.append(popover);
    popover.showPopover?.();
  };
  popover.showPopover?.();
  rise();
  const observer = new MutationObserver(rise);
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['open'] });
  return () => {
    observer.disconnect();
    popover.remove();
  };
}
