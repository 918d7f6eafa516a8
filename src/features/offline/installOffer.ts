import { create } from 'zustand';

/** Chromium's `beforeinstallprompt` event. Other browsers install from their own menu. */
interface InstallOffer {
  prompt(): Promise<unknown>;
}

export const useInstallOffer = create<{ offer: InstallOffer | null }>(() => ({ offer: null }));

export function watchInstallOffer(): () => void {
  const watching = new AbortController();
  const hold = (event: Event): void => {
    // Otherwise a phone would slide its own install banner over a running game.
    event.preventDefault();
    useInstallOffer.setState({ offer: event as Event & InstallOffer });
  };
  addEventListener('beforeinstallprompt', hold, watching);
  addEventListener('appinstalled', () => useInstallOffer.setState({ offer: null }), watching);
  return () => watching.abort();
}
