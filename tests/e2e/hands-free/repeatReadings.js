// Runs in the page before the app, after the fake camera and its probe. The recogniser measures each photograph a few
// times, and after that its answer is repeated, which spares a whole core. Every frame of a clip is measured.
(() => {
  const MEASUREMENTS = 4;
  /** The first frames after a change may still show the photograph before. */
  const STALE_FRAMES = 2;
  const measured = new Map();
  /** The photograph in view. Null during a clip. */
  let still = null;

  const { show, play } = window.fakeCamera;
  Object.assign(window.fakeCamera, {
    async show(faces, room = {}) {
      const next = (still = { name: JSON.stringify([faces, room]), sinceMs: Infinity, frames: 0 });
      await show(faces, room);
      next.sinceMs = performance.now();
    },
    play(...clip) {
      still = null;
      return play(...clip);
    },
  });

  /** What has been measured of the photograph in view. Null if the frame may show something else. */
  function answersTo({ type, places }) {
    if (type !== 'read' || !still || window.fakeCamera.paintedAtMs < still.sinceMs) return null;
    const key = still.name + JSON.stringify(places);
    if (!measured.has(key)) measured.set(key, []);
    const answers = measured.get(key);
    return answers.length >= MEASUREMENTS || ++still.frames > STALE_FRAMES ? answers : null;
  }

  window.Worker = class extends Worker {
    /** Where the answer to the last request is to be noted. */
    answers = null;

    constructor(...given) {
      super(...given);
      this.addEventListener('message', ({ data: { type, recognition } }) => {
        // Another recogniser has loaded.
        if (type === 'done' && !recognition) measured.clear();
        if (recognition?.readings[0]?.kind === 'face') this.answers?.push(structuredClone(recognition));
      });
    }

    postMessage(message, ...rest) {
      const answers = answersTo(message);
      const known = answers?.length >= MEASUREMENTS;
      this.answers = known ? null : answers;
      if (!known) return super.postMessage(message, ...rest);
      message.image?.close();
      this.takenMs = message.timeMs;
      const data = { type: 'done', id: message.id, recognition: structuredClone(answers.at(-1)) };
      queueMicrotask(() => this.dispatchEvent(new MessageEvent('message', { data })));
    }
  };
})();
