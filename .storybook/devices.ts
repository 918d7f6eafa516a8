/** The screens that the arcade is designed for, in CSS pixels. */
export const DEVICES = {
  phone: { name: 'Phone', width: 360, height: 640 },
  sideways: { name: 'Phone, sideways', width: 640, height: 360 },
  laptop: { name: 'Laptop', width: 1366, height: 768 },
  projector: { name: 'Projector', width: 1920, height: 1080 },
};

export type DeviceId = keyof typeof DEVICES;
