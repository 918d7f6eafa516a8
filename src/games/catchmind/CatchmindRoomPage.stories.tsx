import type { Meta } from '@storybook/react-vite';
import { Route, Routes } from 'react-router';
import { replayable } from '../../features/rooms/stories/frames';
import { CatchmindRoomPage } from './CatchmindRoomPage';
import { inRoom } from './stories/inRoom';

export default {
  title: 'Catchmind/Pages/CatchmindRoomPage',
  parameters: { layout: 'fullscreen' },
  decorators: [replayable],
} satisfies Meta;

const story = inRoom(({ view }) => (
  <Routes location={`/games/catchmind/${view.code}`}>
    <Route path="/games/catchmind/:roomId" element={<CatchmindRoomPage />} />
  </Routes>
));

export const WithASeat = story();
