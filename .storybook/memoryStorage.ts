/**
 * On Pages, Storybook shares an origin with the arcade. Stories get storage in memory, so that they can change
 * neither a player's saved data nor a story in another frame.
 */
import 'fake-indexeddb/auto';

/** Items are the object's own properties, as in the browser's, so that `Object.keys` lists them. */
function createStorage(): Storage {
  const storage: Storage = Object.create({
    getItem: (key: string) => (Object.hasOwn(storage, key) ? storage[key] : null),
    setItem: (key: string, value: string) => void (storage[key] = value),
    removeItem: (key: string) => void Reflect.deleteProperty(storage, key),
    clear: () => Object.keys(storage).forEach(storage.removeItem),
  });
  return storage;
}

for (const name of ['localStorage', 'sessionStorage'])
  Object.defineProperty(window, name, { value: createStorage() });

/** Forgets what the last story saved. The event makes every slot read its value again. */
export function clearStorage(): void {
  localStorage.clear();
  sessionStorage.clear();
  window.dispatchEvent(new StorageEvent('storage', { key: null }));
}
