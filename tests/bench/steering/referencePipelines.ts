// Bundled, and run in the game's page. Both pipelines steer the game, opened for keys, by pressing them.
import { CustomPoseNet } from '@teachablemachine/pose';
import { loadLayersModel, setBackend } from '@tensorflow/tfjs';
import { setWasmPaths } from '@tensorflow/tfjs-backend-wasm';
import { watchImages } from '../../../src/pose/camera/images.ts';
import { openPoseNet } from '../../../src/pose/teachable/poseNet.ts';

const KEYS: Record<string, string> = { left: 'KeyA', center: 'KeyS', right: 'KeyD' };
const POSES: Record<string, string> = {
  왼쪽: 'left',
  정면: 'center',
  오른쪽: 'right',
  위: 'up',
  아래: 'down',
};

let pose = 'center';

function decide(next: string, takenMs: number) {
  if (KEYS[next] && KEYS[next] !== KEYS[window.cameraProbe.zone()]) window.cameraProbe.press(KEYS[next]);
  pose = next;
  window.cameraProbe.decided(takenMs);
}

function openCamera() {
  window.cameraProbe.pose = () => pose;
  return navigator.mediaDevices.getUserMedia({ video: {} });
}

/** Takes frames as the product does, and reads the answer off one pixel: red, green or blue. */
export async function floor() {
  const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
  watchImages(
    await openCamera(),
    (image) => {
      const takenMs = performance.now();
      context.drawImage(image, 3, 3, 1, 1, 0, 0, 1, 1);
      image.close();
      const [red, green, blue] = context.getImageData(0, 0, 1, 1).data;
      decide(red > green + 100 ? 'left' : blue > green + 100 ? 'right' : 'center', takenMs);
    },
    new AbortController().signal,
  );
}

/** Teachable Machine's sample loop on the main thread, with 0.7 confidence and a majority of three. */
export async function baseline() {
  setWasmPaths('/bench/wasm/');
  await setBackend('wasm');
  const [json, weights] = await Promise.all(
    ['json', 'bin'].map(async (type) => (await fetch(`/bench/models/posenet.${type}`)).arrayBuffer()),
  );
  const model = new CustomPoseNet(
    await loadLayersModel('/bench/trained/model.json'),
    await openPoseNet(json, weights),
    await (await fetch('/bench/trained/metadata.json')).json(),
  );
  const video = Object.assign(document.createElement('video'), {
    muted: true,
    srcObject: await openCamera(),
  });
  await video.play();
  const side = 257;
  const context = new OffscreenCanvas(side, side).getContext('2d', { willReadFrequently: true })!;
  context.setTransform(-1, 0, 0, 1, side, 0);
  let votes: string[] = [];

  requestAnimationFrame(async function loop() {
    const takenMs = performance.now();
    const { videoWidth, videoHeight } = video;
    context.drawImage(video, (videoWidth - videoHeight) / 2, 0, videoHeight, videoHeight, 0, 0, side, side);
    const { posenetOutput } = await model.estimatePose(context.getImageData(0, 0, side, side));
    const sure = (await model.predict(posenetOutput)).find(({ probability }) => probability >= 0.7);
    if (sure) votes = [...votes, POSES[sure.className]].slice(-3);
    decide(votes.find((vote, at) => votes.indexOf(vote) !== at) ?? pose, takenMs);
    requestAnimationFrame(loop);
  });
}
