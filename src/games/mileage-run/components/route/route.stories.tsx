import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ComponentType, type ReactElement } from 'react';
import { EMPTY_WALLET, withEarning, withPurchase } from '../../../../features/wallet/ledger';
import { Replay } from '../../../../ui/Replay';
import { aroundTheWorld } from '../../maps/aroundTheWorld';
import { china } from '../../maps/definitions/china';
import { tutorialIncheon } from '../../maps/definitions/tutorialIncheon';
import { FIRST_OUTFIT, type Outfit } from '../../passport/outfits';
import { BLANK_PASSPORT } from '../../passport/passport';
import { productOf } from '../../passport/wardrobe';
import { BoardingPass } from './BoardingPass';
import { PassportPages } from './PassportPages';
import { Poster } from '../Poster';
import { RouteMap } from './RouteMap';
import RunScores from './RunScores';
import { TRAVELLED } from '../samples';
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
  const [wallet, setWallet] = useState(withEarning(EMPTY_WALLET, 'sample', 3600));
  const [wearing, setWearing] = useState(FIRST_OUTFIT);
  function wear(outfit: Outfit): void {
    setWallet(withPurchase(wallet, productOf(outfit)));
    setWearing(outfit);
  }
  return <Wardrobe wallet={wallet} wearing={wearing} onChoose={wear} />;
}

export const MapOnAFirstVisit: StoryObj = { render: () => <RouteMap passport={BLANK_PASSPORT} /> };
export const MapHalfWay: StoryObj = { render: () => <RouteMap passport={TRAVELLED} /> };
export const FirstBoardingPass: StoryObj = {
  render: () => <BoardingPass map={tutorialIncheon} passport={BLANK_PASSPORT} />,
};
export const LaterBoardingPass: StoryObj = {
  render: () => <BoardingPass map={china} passport={TRAVELLED} />,
};
export const EndlessBoardingPass: StoryObj = {
  render: () => <BoardingPass map={aroundTheWorld} passport={TRAVELLED} />,
};
export const StampsAndStars: StoryObj = { render: () => <PassportPages passport={TRAVELLED} scores={[]} /> };
export const Outfits: StoryObj = { render: () => <Shopping /> };
export const BestRuns: StoryObj = { render: () => <RunScores /> };
export const HomePoster: StoryObj = { render: () => <Poster /> };
