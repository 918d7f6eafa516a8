import { convertHangulToQwerty } from 'es-hangul';
import { readRoomCode } from './rules/roomCode';

/** A room code from what a player typed or pasted: the code, the room's link, or its keys pressed in Korean mode. */
export function readTypedCode(typed: string): string | null {
  const fromLink = /\/games\/catchmind\/([^/?#\s]+)/i.exec(typed)?.[1];
  return readRoomCode(fromLink ?? typed) ?? readRoomCode(convertHangulToQwerty(typed.normalize('NFC')));
}
