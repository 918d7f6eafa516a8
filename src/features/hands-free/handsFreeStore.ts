import { create } from 'zustand';

/** On from a press by head until the next by hand. While on, the camera keeps running from page to page. */
export const useHandsFree = create<{ on: boolean }>(() => ({ on: false }));

export function setHandsFree(on: boolean): void {
  if (useHandsFree.getState().on !== on) useHandsFree.setState({ on });
}
