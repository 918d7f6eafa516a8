/** Has the browser ask before a reload or a closed tab, whenever `wouldLose` says so. Returns the function that stops it. */
export function warnBeforeUnload(wouldLose: () => boolean): () => void {
  const warn = (event: Event): void => void (wouldLose() && event.preventDefault());
  addEventListener('beforeunload', warn);
  return () => removeEventListener('beforeunload', warn);
}
