import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactElement } from 'react';
import { described, oneOf } from '../../../../ui/stories/controls';
import { arc, gap, highItem, low, overhead } from '../../maps/courses/pieces';
import type { MapDefinition } from '../../maps/mapDefinition';
import { FIRST_OUTFIT, OUTFITS } from '../../passport/outfits';
import { useArtwork } from '../../render/useArtwork';
import { createRunnerStore } from '../../store';
import { MAP_CONTROL, mapOf } from '../../stories/controls';
import { useHandControls } from '../../useControls';
import { RunCanvas } from './RunCanvas';
import { TouchPads } from './TouchPads';

interface Args {
  mapId: string;
  outfitId: string;
  gate: boolean;
}

function showcase(map: MapDefinition, gate: boolean): MapDefinition {
  if (gate) return { ...map, targetDistance: 6 };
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

function OnTheSpot({ mapId, outfitId, gate }: Args): ReactElement {
  const [store] = useState(() =>
    createRunnerStore(showcase(mapOf(mapId), gate), { seed: 0, seeded: false, speedPercent: 100 }),
  );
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

/**
 * A map's scenery, obstacles and pickups, all within sight of the start. Jump and slide on the spot with the
 * arrow keys, or by pressing either half.
 */
const meta: Meta<Args> = {
  title: 'Mileage Run/Run/RunCanvas',
  parameters: { layout: 'fullscreen' },
  args: { mapId: 'tutorial-incheon', outfitId: FIRST_OUTFIT.id, gate: false },
  argTypes: {
    mapId: MAP_CONTROL,
    outfitId: oneOf(
      OUTFITS.map(({ id }) => id),
      'What the traveller wears.',
    ),
    gate: described('Shows the finish gate instead.'),
  },
  render: (args) => <OnTheSpot key={args.mapId + args.gate} {...args} />,
};
export default meta;

type Story = StoryObj<Args>;

export const Incheon: Story = {};
export const Japan: Story = { args: { mapId: 'japan', outfitId: 'ninja' } };
export const China: Story = { args: { mapId: 'china', outfitId: 'panda' } };
export const America: Story = { args: { mapId: 'america', outfitId: 'astronaut' } };
export const FinishGate: Story = { args: { mapId: 'america', gate: true } };
