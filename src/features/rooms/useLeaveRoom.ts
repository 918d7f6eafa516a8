import { useLocation, useNavigate } from 'react-router';
import type { Room } from './room';

/** Returns the function that gives up the seat and goes to the game's entry page. */
export function useLeaveRoom(room: Room): () => void {
  const navigate = useNavigate();
  const { search } = useLocation();
  return () => {
    room.leave();
    void navigate({ pathname: room.game.path, search }, { replace: true });
  };
}
