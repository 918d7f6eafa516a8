/** Takes the code of any game's room. It is short, to be typed from a projector. */
export const JOIN_PATH = '/join';
/** How to let other devices into a room. */
export const GUIDE_PATH = '/guide/rooms';
