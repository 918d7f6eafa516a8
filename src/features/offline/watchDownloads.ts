/** Tells of every file that this page or worker has downloaded, and goes on to tell of each new one. */
export function watchDownloads(listener: (urls: string[]) => void): void {
  const observer = new PerformanceObserver((list) => listener(list.getEntries().map(({ name }) => name)));
  observer.observe({ type: 'resource', buffered: true });
}
