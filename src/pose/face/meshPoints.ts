// FaceMesh's landmarks by number. Pairs run from the picture's left to its right, or from the top down.
export const EARS = [234, 454] as const;
export const EYES = [33, 263] as const;
export const MIDLINE = [10, 2] as const;
export const LIPS = [13, 14] as const;
export const MOUTH_CORNERS = [78, 308] as const;

/** With the above, those that can be the face's furthest point up, down, left or right. */
const OUTLINE = {
  forehead: [109, 338],
  chin: [152, 148, 377],
  temples: [127, 356, 162, 389, 34, 264],
  cheeks: [227, 447, 137, 366, 123, 352, 93, 323],
  brows: [63, 293, 70, 300],
  nose: [45, 275],
};

/** The landmarks that we read, of 468. The build cuts the network down to these, in this order. */
export const KEPT_LANDMARKS: readonly number[] = [
  EARS,
  EYES,
  MIDLINE,
  LIPS,
  MOUTH_CORNERS,
  ...Object.values(OUTLINE),
].flat();

export const MESH_OUTPUTS = { landmarks: 'Identity_2', score: 'Identity_1' };
