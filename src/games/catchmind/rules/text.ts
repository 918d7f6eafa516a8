export { cleanText, countCharacters } from '../../../rooms/text.ts';
