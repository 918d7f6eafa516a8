import { convertHangulToQwerty } from 'es-hangul';
import { readRoomCode } from '../../../rooms/code';

/** A room code from what a player typed or pasted: the code, a room's link, or its keys pressed in Korean mode. */
export function readTypedCode(typed: string): string | null {
  const routeParts = /\/games\/([^?#\s]+)/i.exec(typed)?.[1]?.split('/') ?? [];
  const readings = [typed, convertHangulToQwerty(typed.normalize('NFC')), ...routeParts];
  return readings.map(readRoomCode).find((code) => code !== null) ?? null;
}
