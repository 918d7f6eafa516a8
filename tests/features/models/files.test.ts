import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync } from 'fflate';
import iconv from 'iconv-lite';
import { describe, expect, test, vi } from 'vitest';
import { devDependencies } from '../../../package.json';
import { exportZip } from '../../../src/features/models/exportZip';
import { swapSides } from '../../../src/features/models/model';
import { describeProblem } from '../../../src/features/models/problemTexts';
import { importFiles, inFolder, json, makeExport, randomWeights, refusal, zip, type Files } from './fixtures';

vi.mock('fflate', { spy: true });

const good = makeExport({ labels: ['오른쪽', '정면', '왼쪽'] });
const { 'model.json': model, 'metadata.json': metadata, 'weights.bin': weights } = good;
const zipped = zip(good);
const junk = strToU8('not what it is called');
const edited = (bytes: Uint8Array, from: string, to: string) => strToU8(strFromU8(bytes).replace(from, to));
const withBom = (bytes: Uint8Array) => Uint8Array.from([0xef, 0xbb, 0xbf, ...bytes]);

describe('files as people have them', () => {
  test.each<[string, Files]>([
    ['the zip', { 'my-pose-model.zip': zipped }],
    ['the zip under another name', { homework: zipped }],
    ['three loose files', good],
    [
      'a folder with other things in it',
      {
        ...inFolder('game/my_model/', good),
        'game/package.json': json({}),
        'game/p.tm': junk,
        'game/other.bin': junk,
      },
    ],
    [
      'a zip made on a Mac',
      {
        'a.zip': zip({
          ...inFolder('모델/안/'.normalize('NFD'), good),
          '__MACOSX/모델/._model.json': junk,
          '__MACOSX/모델/._weights.bin': junk,
        }),
      },
    ],
    ['a zip with Windows separators', { 'a.zip': zip(inFolder('a\\b\\', good)) }],
    ['a zip in a zip', { 'handed-in.zip': zip({ 'my-pose-model.zip': zipped, 'notes.txt': junk }) }],
    ['the zip beside its unpacked folder', { 'm.zip': zipped, ...inFolder('m/', good) }],
    [
      'second downloads',
      { 'model (1).json': model, 'metadata (1).json': metadata, 'weights (1).bin': weights },
    ],
    ['other names', { 'MODEL.JSON': model, 'labels.json.txt': metadata, '가중치.bin': weights }],
    ['byte-order marks', { ...good, 'model.json': withBom(model), 'metadata.json': withBom(metadata) }],
    ['UTF-16', { ...good, 'metadata.json': Buffer.from(`\ufeff${strFromU8(metadata)}`, 'utf16le') }],
    [
      'big-endian UTF-16',
      { ...good, 'metadata.json': iconv.encode(`\ufeff${strFromU8(metadata)}`, 'utf16be') },
    ],
    ['CP949', { ...good, 'metadata.json': iconv.encode(strFromU8(metadata), 'cp949') }],
    ['decomposed Korean', { ...good, 'metadata.json': strToU8(strFromU8(metadata).normalize('NFD')) }],
    ['no PoseNet settings', { ...good, 'metadata.json': json({ labels: ['우', '중앙', '좌'] }) }],
  ])('%s', async (_, files) => {
    const { mapping, mirrored, classifier } = await importFiles(files);
    expect({ mapping, mirrored }).toEqual({ mapping: ['right', 'center', 'left'], mirrored: true });
    expect(Buffer.from(classifier.weights).equals(weights)).toBe(true);
  });

  test('labels saved in Windows-1252 keep their accents', async () => {
    const labels = ['côté', 'Äpfel'];
    const files = makeExport({ labels });
    const resaved = iconv.encode(strFromU8(files['metadata.json']), 'win1252');
    expect((await importFiles({ ...files, 'metadata.json': resaved })).labels).toEqual(labels);
  });

  test('a zip’s directory is walked twice, however many files it holds', async () => {
    const others = Object.fromEntries(Array.from({ length: 300 }, (_, n) => [`data/${n}.json`, json({ n })]));
    vi.mocked(unzipSync).mockClear();
    expect((await importFiles({ 'a.zip': zip({ ...good, ...others }) })).name).toBe('Class 3B');
    expect(unzipSync).toHaveBeenCalledTimes(2);
  });

  test('labels are kept exactly as exported', async () => {
    const labels = ['Up ', '왼쪽'.normalize('NFD')];
    expect((await importFiles(makeExport({ labels }))).labels).toEqual(labels);
  });
});

describe('bad input is refused by its cause', () => {
  const network = (shape: unknown[]) =>
    json({ modelTopology: { config: { layers: [{ batch_input_shape: shape }] } } });
  const posenet = (settings: object) => makeExport({ metadata: { modelSettings: { posenet: settings } } });
  const project = zip({ 'manifest.json': json({ type: 'pose' }), 'Left-!-0.jpg': junk });
  const notNumbers = Uint8Array.from(weights).fill(0xff, 400, 404);

  test.each<[string, Files, object]>([
    [
      'an image model in a folder called pose',
      inFolder('my-pose-model/', { ...good, 'model.json': network([null, 224, 224, 3]) }),
      { cause: 'imageModel' },
    ],
    [
      'an image model’s metadata alone',
      { 'metadata.json': json({ labels: [], packageName: '@teachablemachine/image' }) },
      { cause: 'imageModel' },
    ],
    ['an audio model', { 'model.json': network([null, 43, 232, 1]) }, { cause: 'audioModel' }],
    [
      'an audio model’s metadata alone',
      { 'metadata.json': json({ wordLabels: [] }) },
      { cause: 'audioModel' },
    ],
    ['a project', { 'project.tm': project }, { cause: 'project' }],
    ['a project renamed', { 'project.zip': project }, { cause: 'project' }],
    [
      'a Keras export',
      { 'a.zip': zip({ 'keras_model.h5': junk, 'labels.txt': junk }) },
      { cause: 'otherFormat' },
    ],
    ['a photo', { 'cat.jpg': junk }, { cause: 'noModel' }],
    ['an empty zip', { 'a.zip': zip({}) }, { cause: 'noModel' }],
    [
      'no weights',
      { 'model.json': model, 'metadata.json': metadata },
      { cause: 'missingFile', file: 'weights.bin' },
    ],
    [
      'no metadata',
      { 'model.json': model, 'weights.bin': weights },
      { cause: 'missingFile', file: 'metadata.json' },
    ],
    ['only weights', { 'weights.bin': weights }, { cause: 'missingFile', file: 'model.json' }],
    [
      'weights cut short',
      { ...good, 'weights.bin': weights.slice(0, 1001) },
      { cause: 'shortWeights', bytes: 1001, expectedBytes: weights.length },
    ],
    [
      'another model’s weights',
      { ...good, 'weights.bin': makeExport({ units: 2 })['weights.bin'] },
      { cause: 'longWeights' },
    ],
    [
      'weights that are not numbers',
      { ...good, 'weights.bin': notNumbers },
      { cause: 'damagedFile', file: 'weights.bin' },
    ],
    [
      'model.json cut short',
      { ...good, 'model.json': model.slice(0, 99) },
      { cause: 'damagedFile', file: 'model.json' },
    ],
    [
      'layers that disagree with the weights',
      { ...good, 'model.json': edited(model, '"units":1', '"units":2') },
      { cause: 'damagedFile', file: 'model.json' },
    ],
    [
      'labels that are no list',
      { ...good, 'metadata.json': json({ labels: 'left' }) },
      { cause: 'damagedFile', file: 'metadata.json' },
    ],
    [
      'some other network',
      { ...good, 'model.json': edited(model, 'Dropout', 'LSTM') },
      { cause: 'otherNetwork' },
    ],
    [
      'too few labels',
      { ...good, 'metadata.json': json({ labels: ['a', 'b'] }) },
      { cause: 'labelCount', labels: 2, outputs: 3 },
    ],
    [
      'ResNet',
      posenet({ architecture: 'ResNet50', outputStride: 32 }),
      { cause: 'poseNet', settings: 'architecture ResNet50, outputStride 32' },
    ],
    ['a thinner MobileNet', posenet({ multiplier: 0.5 }), { cause: 'poseNet', settings: 'multiplier 0.5' }],
    ['a zip cut short', { 'a.zip': zipped.slice(0, 5000) }, { cause: 'damagedZip', file: 'a.zip' }],
    [
      'two models',
      { ...inFolder('a/', good), ...inFolder('b/', makeExport()) },
      { cause: 'severalModels', files: ['a/model.json', 'b/model.json'] },
    ],
  ])('%s', async (_, files, problem) => {
    expect(await refusal(importFiles(files))).toMatchObject(problem);
  });

  test('a zip that holds over 50 MB is refused from its directory, before anything is unpacked', async () => {
    const big = Buffer.from(zip({ ...good, 'video.mp4': randomWeights(100_000) }));
    big.writeUInt32LE(51 * 2 ** 20, big.lastIndexOf('PK\x01\x02') + 24);
    // Unpacking even its first file would now fail as a damaged zip.
    big.fill(0xff, 40, 100);
    expect(await refusal(importFiles({ 'big.zip': big }))).toEqual({ cause: 'tooBig', file: 'big.zip' });
  });

  test('damage anywhere in a zip’s directory always gives an error that has a message of its own', async () => {
    const damage = fc.tuple(fc.integer({ min: 1, max: 200 }), fc.integer({ min: 0, max: 255 }));
    await fc.assert(
      fc.asyncProperty(damage, async ([fromEnd, byte]) => {
        const broken = Uint8Array.from(zipped).fill(
          byte,
          zipped.length - fromEnd,
          zipped.length - fromEnd + 1,
        );
        expect(await refusal(importFiles({ 'a.zip': broken }))).not.toMatchObject({ cause: 'unexpected' });
      }),
      { numRuns: 60 },
    );
  });

  test('a project’s message says where the export button is', () => {
    expect(describeProblem({ cause: 'project' }, 'en').join(' ')).toMatch(
      /\.tm.*Export Model, above the preview/,
    );
    expect(describeProblem({ cause: 'project' }, 'ko').join(' ')).toMatch(/\.tm.*모델 내보내기/);
  });
});

describe('our export', () => {
  async function exported() {
    const first = await importFiles(good);
    const file = exportZip({ ...first, name: '3/B반', mapping: swapSides(first.mapping), mirrored: false });
    return { file, files: unzipSync(new Uint8Array(await file.arrayBuffer())) };
  }

  test('is the site’s three files, and names the libraries that wrote it', async () => {
    const { file, files } = await exported();
    expect(file.name).toBe('3-B반.zip');
    expect(Object.keys(files).sort()).toEqual(['metadata.json', 'model.json', 'weights.bin']);
    expect(JSON.parse(strFromU8(files['metadata.json']!))).toMatchObject({
      tfjsVersion: devDependencies['@tensorflow/tfjs'],
      packageVersion: devDependencies['@teachablemachine/pose'],
    });
  });

  test('comes back with its name, its confirmed mapping and its mirroring', async () => {
    expect(await importFiles((await exported()).files)).toMatchObject({
      name: '3/B반',
      mapping: ['left', 'center', 'right'],
      mirrored: false,
    });
  });

  test('is mapped afresh once its labels are edited', async () => {
    const { files } = await exported();
    const changed = { ...JSON.parse(strFromU8(files['metadata.json']!)), labels: ['up', 'stop', 'down'] };
    expect((await importFiles({ ...files, 'metadata.json': json(changed) })).mapping).toEqual([
      'up',
      'center',
      'down',
    ]);
  });
});
