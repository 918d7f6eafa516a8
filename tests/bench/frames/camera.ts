import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findProgram } from '../../e2e/support/findProgram.ts';

/** For this long the face in the clip moves and pulls faces, but looks ahead, so it never undoes a scripted move. */
const FACING_SECONDS = 18;

/** Makes Chromium's fake capture device play the clip in `folder`, over and over. */
export function fakeCamera(folder: string) {
  const clip = ['expressions.mp4', 'clips/expressions.mp4']
    .map((name) => join(folder, name))
    .find(existsSync);
  if (!clip)
    throw new Error(`${folder} has no expressions.mp4. docs/performance.md says where it comes from.`);
  const ffmpeg = findProgram('ffmpeg');
  if (!ffmpeg) throw new Error('No ffmpeg on the PATH. Install it: it turns the clip into camera frames.');

  const scratch = mkdtempSync(join(tmpdir(), 'bench-frames-'));
  process.once('exit', () => rmSync(scratch, { recursive: true }));
  // Raw frames, so that no decoding pads the floor. The clip is retimed, so that no frame repeats the last.
  const frames = join(scratch, 'camera.y4m');
  execFileSync(ffmpeg, [
    ...['-loglevel', 'error', '-t', String(FACING_SECONDS), '-i', clip],
    ...['-vf', 'setpts=N/30/TB,scale=640:480', '-r', '30', '-pix_fmt', 'yuv420p', frames],
  ]);
  return [
    '--use-fake-device-for-media-stream',
    '--use-fake-ui-for-media-stream',
    `--use-file-for-fake-video-capture=${frames}`,
  ];
}
