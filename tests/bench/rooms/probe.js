// Loaded into the server under test. It does nothing until the benchmark sends it a command.
const TEN_MINUTES_MS = 600_000;
const { setTimeout } = globalThis;
const longTimers = [];

const commands = {
  cpu() {
    const { user, system } = process.cpuUsage();
    return { cpuMs: (user + system) / 1000 };
  },
  memory() {
    globalThis.gc();
    globalThis.gc();
    const { heapUsed, external, rss } = process.memoryUsage();
    return { liveBytes: heapUsed + external, residentBytes: rss };
  },
  // An emptied room is kept ten minutes. These two let that time pass at once.
  noteLongTimers() {
    globalThis.setTimeout = (callback, ms, ...rest) => {
      const timer = setTimeout(callback, ms, ...rest);
      if (ms > 0.9 * TEN_MINUTES_MS) longTimers.push({ timer, callback });
      return timer;
    };
  },
  skipTenMinutes() {
    globalThis.setTimeout = setTimeout;
    const origin = performance.timeOrigin + TEN_MINUTES_MS;
    Object.defineProperty(performance, 'timeOrigin', { value: origin, configurable: true });
    for (const { timer, callback } of longTimers.splice(0)) {
      clearTimeout(timer);
      callback();
    }
  },
  exit: () => process.exit(0),
};

process.on('message', (command) => process.send(commands[command]() ?? {}));
process.on('disconnect', commands.exit);
