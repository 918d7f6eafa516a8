import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ComponentType, type ReactElement } from 'react';
import { Replay } from '../../../ui/Replay';
import { china } from '../maps/definitions/china';
import { tutorialIncheon } from '../maps/definitions/tutorialIncheon';
import { BLANK_PASSPORT, withOutfit } from '../passport/passport';
import { BoardingPass } from './BoardingPass';
import { PassportPages } from './PassportPages';
import { Poster } from './Poster';
import { RouteMap } from './RouteMap';
import RunScores from './RunScores';
import { TRAVELLED } from './samples';
import { Wardrobe } from './Wardrobe';

const meta: Meta = {
  title: 'Mileage Run/Route',
  decorators: [
    (Story: ComponentType): ReactElement => (
      <Replay>
        <div style={{ maxWidth: '52rem' }}>
          <Story />
        </div>
      </Replay>
    ),
  ],
};
export default meta;

function Shopping(): ReactElement {
  const [passport, setPassport] = useState(TRAVELLED);
  return <Wardrobe passport={passport} onChoose={(outfit) => setPassport(withOutfit(passport, outfit))} />;
}

export const MapOnAFirstVisit: StoryObj = { render: () => <RouteMap passport={BLANK_PASSPORT} /> };
export const MapHalfWay: StoryObj = { render: () => <RouteMap passport={TRAVELLED} /> };
export const FirstBoardingPass: StoryObj = {
  render: () => <BoardingPass map={tutorialIncheon} passport={BLANK_PASSPORT} />,
};
export const LaterBoardingPass: StoryObj = {
  render: () => <BoardingPass map={china} passport={TRAVELLED} />,
};
export const StampsAndStars: StoryObj = { render: () => <PassportPages passport={TRAVELLED} scores={[]} /> };
export const Outfits: StoryObj = { render: () => <Shopping /> };
export const BestRuns: StoryObj = { render: () => <RunScores /> };
export const HomePoster: StoryObj = { render: () => <Poster /> };
