import { setTimeout as sleep } from 'node:timers/promises';
import { launch, type Subject } from './subjects.ts';
import { BATCHES_PER_SECOND, openTraffic, ROOM_SIZE } from './traffic.ts';

/** A shared machine's speed drifts by a third within a minute, so the servers take short turns. */
const TURN_MS = 1000;

export const report = (met: boolean, text: string) => console.log(`${met ? 'met   ' : 'MISSED'} ${text}`);

/** One server with its rooms open, after a first set of rooms has let the engine compile the code. */
async function prepare(subject: Subject, rooms: number, seconds: number, nodeFlags: string[]) {
  const server = await launch(subject, nodeFlags);
  async function closeRooms(open: { leave(): Promise<unknown> }) {
    await server.ask('noteLongTimers');
    await open.leave();
    await sleep(500);
    await server.ask('skipTenMinutes');
    await sleep(1500);
    return server.ask('memory');
  }

  const fresh = await server.ask('memory');
  const warmUp = await openTraffic(subject, server.site, rooms);
  await warmUp.run(seconds * 1000);
  const start = await closeRooms(warmUp);
  return { subject, server, closeRooms, fresh, start };
}

/** Puts the same traffic through each subject. Its CPU is counted throughout, also during the others' turns. */
export async function measure(subjects: Subject[], rooms: number, seconds: number, nodeFlags: string[]) {
  const prepared = [];
  for (const subject of subjects) prepared.push(await prepare(subject, rooms, seconds, nodeFlags));
  const runs = [];
  for (const it of prepared) {
    const traffic = await openTraffic(it.subject, it.server.site, rooms);
    await traffic.run(seconds * 150);
    traffic.takeLatencies();
    runs.push({ ...it, traffic });
  }

  const cpuMs = (all: typeof runs) => Promise.all(all.map(async (it) => (await it.server.ask('cpu')).cpuMs));
  const turns = Math.ceil((seconds * 1000) / TURN_MS);
  const from = await cpuMs(runs);
  for (let turn = 0; turn < turns; turn++) for (const { traffic } of runs) await traffic.run(TURN_MS);
  const to = await cpuMs(runs);

  const results = [];
  for (const [at, { subject, server, closeRooms, traffic, fresh, start }] of runs.entries()) {
    const latencies = traffic.takeLatencies();
    const faults = traffic.faults();
    const loaded = await server.ask('memory');
    const end = await closeRooms(traffic);
    await server.stop();
    const [p50, p99] = [0.5, 0.99].map((share) => latencies[Math.floor(share * latencies.length)]);
    // Seconds of full traffic, so that a busy machine that sent less does not look cheaper.
    const trafficMs = (1000 * latencies.length) / (rooms * (ROOM_SIZE - 1) * BATCHES_PER_SECOND);
    const [cpu, pace] = [(to[at] - from[at]) / trafficMs, trafficMs / (turns * TURN_MS)];
    results.push({ name: subject.name, rooms, p50, p99, cpu, pace, ...faults, fresh, start, loaded, end });
  }
  return results;
}
