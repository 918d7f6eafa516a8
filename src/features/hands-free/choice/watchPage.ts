/** The attributes that can make, hide or move a control. `style` is left out: games change it on every frame. */
const ATTRIBUTES = ['class', 'disabled', 'hidden', 'inert', 'open', 'tabindex', 'href', 'aria-modal'];
const EVENTS = ['scroll', 'resize', 'input', 'animationend', 'transitionend'];

/** A scripted animation ends with no event, so the listener is called once more, this long after a change. */
const SETTLE_MS = 600;

/** Calls back whenever a control may have come, gone or moved. Returns the function that stops it. */
export function watchPage(listener: () => void): () => void {
  let settling: ReturnType<typeof setTimeout> | undefined;
  function onChange(): void {
    clearTimeout(settling);
    settling = setTimeout(listener, SETTLE_MS);
    listener();
  }

  const mutations = new MutationObserver(onChange);
  mutations.observe(document.body, { subtree: true, childList: true, attributeFilter: ATTRIBUTES });
  const sizes = new ResizeObserver(onChange);
  sizes.observe(document.body, { box: 'border-box' });
  const listening = new AbortController();
  for (const type of EVENTS) {
    window.addEventListener(type, onChange, { capture: true, passive: true, signal: listening.signal });
  }
  return () => {
    clearTimeout(settling);
    mutations.disconnect();
    sizes.disconnect();
    listening.abort();
  };
}
