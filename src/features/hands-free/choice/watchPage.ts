/** The attributes that can make, hide or move a control. `style` is left out: games change it on every frame. */
const ATTRIBUTES = ['class', 'disabled', 'hidden', 'inert', 'open', 'tabindex', 'href', 'aria-modal'];
const EVENTS = ['scroll', 'resize', 'load', 'input', 'animationend', 'transitionend'];

/** Calls back whenever a control may have come, gone or moved. Returns the function that stops it. */
export function watchPage(onChange: () => void): () => void {
  const mutations = new MutationObserver(onChange);
  mutations.observe(document.body, { subtree: true, childList: true, attributeFilter: ATTRIBUTES });
  const sizes = new ResizeObserver(onChange);
  sizes.observe(document.body, { box: 'border-box' });
  const listening = new AbortController();
  for (const type of EVENTS) {
    window.addEventListener(type, onChange, { capture: true, passive: true, signal: listening.signal });
  }
  return () => {
    mutations.disconnect();
    sizes.disconnect();
    listening.abort();
  };
}
