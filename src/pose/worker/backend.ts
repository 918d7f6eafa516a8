import { setWasmPaths } from '@tensorflow/tfjs-backend-wasm';
import simdUrl from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm?url';
import plainUrl from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm.wasm?url';
import { enableProdMode, env, getBackend, setBackend } from '@tensorflow/tfjs-core';
import { downloadAll } from '../download';

let started: Promise<void> | null = null;

/** Plain JavaScript: many times slower, but it depends on no driver and no WebAssembly. */
async function fallBack(): Promise<void> {
  await import('@tensorflow/tfjs-backend-cpu');
  await setBackend('cpu');
}

async function start(): Promise<void> {
  enableProdMode();
  // Threads would need special headers, and would take the game's cores.
  env().set('WASM_HAS_MULTITHREAD_SUPPORT', false);
  setWasmPaths({
    'tfjs-backend-wasm.wasm': plainUrl,
    'tfjs-backend-wasm-simd.wasm': simdUrl,
    'tfjs-backend-wasm-threaded-simd.wasm': simdUrl,
  });
  if (await setBackend('wasm').catch(() => false)) return;
  // tfjs does not say why it failed. If it was the network, this throws, and the player is offered a retry.
  await downloadAll([{ url: simdUrl, bytes: 1 }], () => undefined);
  await fallBack();
}

export function startBackend(): Promise<void> {
  return (started ??= start());
}

/** Opens networks and checks their first results. If those are garbage, it tries the other backend. */
export async function openSoundly<T extends { areSound(): boolean; dispose(): void }>(
  open: () => T,
): Promise<T> {
  const networks = open();
  if (networks.areSound()) return networks;
  networks.dispose();
  if (getBackend() === 'cpu') throw new Error('The recogniser gives nonsense on every backend.');
  await fallBack();
  return openSoundly(open);
}
