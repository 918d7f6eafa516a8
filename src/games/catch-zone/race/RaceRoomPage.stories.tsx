import type { Meta } from '@storybook/react-vite';
import { Route, Routes } from 'react-router';
import { replayable } from '../../../features/rooms/stories/frames';
import RaceRoomPage from './RaceRoomPage';
import { inRace } from './stories/inRace';

export default {
  title: 'Race/RaceRoomPage',
  parameters: { layout: 'fullscreen' },
  decorators: [replayable],
} satisfies Meta;

const story = inRace(({ room, view }) => (
  <Routes location={`${room.game.path}/${view.code}`}>
    <Route path={`${room.game.path}/:roomId`} element={<RaceRoomPage />} />
  </Routes>
));

export const WithASeat = story();
