export { CODE_LENGTH, readRoomCode } from '../../../rooms/code.ts';
