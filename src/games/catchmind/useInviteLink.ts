import { inviteLink } from './connection/address';
import { fetchServerInfo } from './connection/api';
import { useAnswer } from './useAnswer';

export function useInviteLink(code: string): string {
  const [info] = useAnswer(fetchServerInfo);
  return inviteLink(code, info?.ok ? info.value.inviteOrigin : null);
}
