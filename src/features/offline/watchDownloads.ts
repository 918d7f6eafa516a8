/** Reports every file that this page or worker has downloaded so far, and then each new one. */
export function watchDownloads(listener: (urls: string[]) => void): void {
  const observer = new PerformanceObserver((list) => listener(list.getEntries().map(({ name }) => name)));
  observer.observe({ type: 'resource', buffered: true });
}
