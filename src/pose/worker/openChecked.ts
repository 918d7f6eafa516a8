import { getBackend, setBackend } from '@tensorflow/tfjs-core';

interface Networks {
  passesSelfTest(): boolean | Promise<boolean>;
  dispose(): void;
}

/** Plain JavaScript: many times slower, but it depends on no driver and no WebAssembly. */
export async function fallBack(): Promise<void> {
  await import('@tensorflow/tfjs-backend-cpu');
  await setBackend('cpu');
}

/** Opens networks and checks their first results. If those are garbage, it tries the other backend. */
export async function openChecked<T extends Networks>(open: () => T | Promise<T>): Promise<T> {
  const networks = await open();
  if (await networks.passesSelfTest()) return networks;
  networks.dispose();
  if (getBackend() === 'cpu') throw new Error('The recogniser gives nonsense on every backend.');
  await fallBack();
  return openChecked(open);
}
