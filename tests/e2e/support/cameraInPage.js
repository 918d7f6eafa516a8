// Runs in the page before the app: a canvas stands in for the camera. See camera.ts.
(() => {
  const canvas = Object.assign(document.createElement('canvas'), { width: 640, height: 480 });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  const pictures = new Map();
  const tracks = [];
  let scene = { faces: [], room: {} };
  let wanted = scene;
  let drawn = null;
  let grain = null;
  let clip = null;

  const keyOf = ({ person = 1, series = 1, yaw = 0, pitch = 0 }) => [person, series, yaw, pitch].join();

  function load(face) {
    const key = keyOf(face);
    if (!pictures.has(key)) {
      const entry = {};
      entry.ready = window.fakeCameraPicture(key).then(async (base64) => {
        const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
        entry.bitmap = await createImageBitmap(new Blob([bytes]));
      });
      pictures.set(key, entry);
    }
    return pictures.get(key).ready;
  }

  function drawFace(target, face, index, { length }) {
    const { bitmap } = pictures.get(keyOf(face));
    const paired = length > 1;
    const { x = paired ? (index + 0.5) / length : 0.5, y = 0.5, scale = paired ? 0.8 : 1, tilt = 0 } = face;
    const keep = face.keep ?? (paired ? 0.62 : 1);
    const height = canvas.height * scale;
    const width = (bitmap.width * keep * height) / bitmap.height;
    target.save();
    target.translate((1 - x) * canvas.width, y * canvas.height);
    target.rotate((-tilt * Math.PI) / 180);
    const part = [(bitmap.width * (1 - keep)) / 2, 0, bitmap.width * keep, bitmap.height];
    target.drawImage(bitmap, ...part, -width / 2, -height / 2, width, height);
    target.restore();
  }

  /** A scene is composed once, so that the fake costs the page little on each frame. */
  const still = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d', {
    willReadFrequently: true,
  });

  function compose() {
    still.filter = scene.room.filter ?? 'none';
    still.fillStyle = scene.room.wall ?? '#b9b6ad';
    still.fillRect(-20, -20, canvas.width + 40, canvas.height + 40);
    scene.faces.forEach((face, index) => drawFace(still, face, index, scene.faces));
    still.fillStyle = scene.room.mark ?? 'transparent';
    still.fillRect(0, 0, 8, 8);
  }

  function addNoise(amount) {
    if (!grain) {
      grain = new OffscreenCanvas(canvas.width + 64, canvas.height + 64).getContext('2d');
      const specks = grain.createImageData(grain.canvas.width, grain.canvas.height);
      specks.data.forEach((_, at) => (specks.data[at] = at % 4 === 3 ? 255 : Math.random() * 256));
      grain.putImageData(specks, 0, 0);
    }
    context.globalAlpha = amount;
    context.drawImage(grain.canvas, -Math.floor(Math.random() * 64), -Math.floor(Math.random() * 64));
    context.globalAlpha = 1;
  }

  function paint() {
    const fresh = drawn !== scene;
    if (fresh) compose();
    drawn = scene;
    context.drawImage(clip ?? still.canvas, 0, 0, canvas.width, canvas.height);
    if (scene.room.noise) addNoise(scene.room.noise);
    if (fresh) window.fakeCamera.paintedAtMs = performance.now();
  }

  let nextFrameMs = performance.now();
  (function tick() {
    if (tracks.some((track) => track.readyState === 'live')) paint();
    nextFrameMs = Math.max(nextFrameMs + 1000 / 30, performance.now());
    setTimeout(tick, nextFrameMs - performance.now());
  })();

  window.fakeCamera = {
    paintedAtMs: 0,
    opened: [],
    failure: null,
    devices: ['front'],
    preload: (faces) => Promise.all(faces.map(load)).then(() => undefined),
    async show(faces, room = {}) {
      const next = (wanted = { faces: [faces ?? []].flat(), room });
      await Promise.all(next.faces.map(load));
      if (wanted === next) scene = next;
    },
    async play(url, seconds, afterStart) {
      const video = Object.assign(document.createElement('video'), { muted: true, src: url });
      await new Promise((resolve, reject) => {
        video.onloadeddata = resolve;
        video.onerror = () => reject(new Error(`The clip does not play: ${video.error.message}`));
      });
      clip = video;
      await afterStart();
      await video.play();
      await new Promise(
        (resolve) => (video.ontimeupdate = () => video.currentTime >= seconds - 0.25 && resolve()),
      );
      video.pause();
      setTimeout(() => (clip = null));
    },
    clipSeconds: () => clip?.currentTime ?? 0,
    isOn: () => tracks.some((track) => track.readyState === 'live'),
    unplug() {
      for (const track of tracks.filter(({ readyState }) => readyState === 'live')) {
        track.stop();
        track.dispatchEvent(new Event('ended'));
      }
    },
  };

  if (!navigator.mediaDevices) return;
  navigator.mediaDevices.enumerateDevices = async () =>
    window.fakeCamera.devices.map((id) => ({ kind: 'videoinput', deviceId: id, label: `${id} camera` }));
  navigator.mediaDevices.getUserMedia = async ({ video }) => {
    const { devices, opened } = window.fakeCamera;
    const { faces, room, failure } = await window.fakeCameraStart();
    const name = window.fakeCamera.failure ?? failure;
    if (name) throw new DOMException(name, name);
    const deviceId = video.deviceId?.exact ?? devices[0];
    if (!devices.includes(deviceId)) throw new DOMException('No such camera', 'OverconstrainedError');
    if (opened.push(deviceId) === 1 && wanted.faces.length === 0) await window.fakeCamera.show(faces, room);
    const stream = canvas.captureStream(30);
    const [track] = stream.getVideoTracks();
    const settings = track.getSettings();
    track.getSettings = () => ({ ...settings, deviceId });
    tracks.push(track);
    return stream;
  };
})();
