import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactElement } from 'react';
import { arc, gap, highItem, low, overhead } from '../../maps/courses/pieces';
import { STOPS } from '../../maps/route';
import type { MapDefinition } from '../../maps/mapDefinition';
import { FIRST_OUTFIT, OUTFITS } from '../../passport/outfits';
import { useArtwork } from '../../render/useArtwork';
import { createRunnerStore } from '../../store';
import { useHandControls } from '../../useControls';
import { RunScreen } from './RunScreen';
import { RunCanvas } from './RunCanvas';
import { TouchPads } from './TouchPads';

interface Args {
  mapId: string;
  outfitId: string;
  show: 'skin' | 'gate' | 'game';
}

/** Every kind of thing within sight of the start, or else the gate. */
function showcase(map: MapDefinition, show: Args['show']): MapDefinition {
  if (show === 'gate') return { ...map, targetDistance: 6 };
  const pieces = [
    low(2),
    low(3),
    highItem(2.5, 'sushi'),
    overhead(4.9),
    gap(7.8, 2.4),
    arc(7.8),
    overhead(10.9),
  ];
  const openingSteps = [{ name: 'showcase', lengthMetres: 30, pieces }];
  return { ...map, courseProfile: { ...map.courseProfile, openingSteps } };
}

/** Jump and slide on the spot with the keys, or by pressing either half. */
function Skin({ map, outfitId }: { map: MapDefinition; outfitId: string }): ReactElement {
  const [store] = useState(() => createRunnerStore(map, { seed: 0, seeded: false, speedPercent: 100 }));
  const { artwork } = useArtwork(store.map);
  useHandControls(store);
  return (
    <>
      <RunCanvas
        store={store}
        artwork={artwork}
        outfit={OUTFITS.find(({ id }) => id === outfitId) ?? FIRST_OUTFIT}
      />
      <TouchPads hands={store} />
    </>
  );
}

const meta: Meta<Args> = {
  title: 'Mileage Run/Maps',
  parameters: { layout: 'fullscreen' },
  args: { outfitId: FIRST_OUTFIT.id, show: 'skin' },
  argTypes: {
    mapId: { control: 'select', options: STOPS.map(({ mapId }) => mapId) },
    outfitId: { control: 'select', options: OUTFITS.map(({ id }) => id) },
    show: { control: 'inline-radio', options: ['skin', 'gate', 'game'] },
  },
  render({ mapId, outfitId, show }) {
    const map = STOPS.find((one) => one.mapId === mapId);
    if (!map) return <p>Choose a map.</p>;
    if (show === 'game') return <RunScreen key={mapId} map={map} />;
    return <Skin key={mapId + show} map={showcase(map, show)} outfitId={outfitId} />;
  },
};
export default meta;

type Story = StoryObj<Args>;

export const Incheon: Story = { args: { mapId: 'tutorial-incheon' } };
export const Japan: Story = { args: { mapId: 'japan', outfitId: 'ninja' } };
export const China: Story = { args: { mapId: 'china', outfitId: 'panda' } };
export const America: Story = { args: { mapId: 'america', outfitId: 'astronaut' } };
export const FinishGate: Story = { args: { mapId: 'america', show: 'gate' } };
export const Playable: Story = { args: { mapId: 'japan', show: 'game' } };
export const AroundTheWorld: Story = { args: { mapId: 'endless', show: 'game' } };
