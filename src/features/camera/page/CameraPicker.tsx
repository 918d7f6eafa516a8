import { useEffect, useId, useState, type ReactElement } from 'react';
import { useTexts } from '../../../platform/language';
import styles from './CameraPage.module.css';
import { PAGE_TEXTS } from './pageTexts';

export type CameraDevice = Pick<MediaDeviceInfo, 'deviceId' | 'label'>;

/** The connected cameras. Browsers reveal their names only while one is open, so a new `stream` refreshes the list. */
export function useCameraDevices(stream: MediaStream | null): readonly CameraDevice[] {
  const [devices, setDevices] = useState<readonly CameraDevice[]>([]);
  useEffect(() => {
    const { mediaDevices } = navigator;
    if (!mediaDevices?.enumerateDevices) return undefined;
    const list = (): void =>
      void mediaDevices.enumerateDevices().then(
        (all) => setDevices(all.filter(({ kind, deviceId }) => kind === 'videoinput' && deviceId)),
        () => setDevices([]),
      );
    list();
    mediaDevices.addEventListener?.('devicechange', list);
    return () => mediaDevices.removeEventListener?.('devicechange', list);
  }, [stream]);
  return devices;
}

export interface CameraPickerProps {
  devices: readonly CameraDevice[];
  value: string | null;
  onChange(deviceId: string): void;
}

export function CameraPicker({ devices, value, onChange }: CameraPickerProps): ReactElement | null {
  const texts = useTexts(PAGE_TEXTS);
  const id = useId();
  if (devices.length === 0) return null;
  return (
    <div className={styles.picker}>
      <label htmlFor={id}>{texts.device}</label>
      <select id={id} value={value ?? ''} onChange={(event) => onChange(event.target.value)}>
        {devices.map(({ deviceId, label }, index) => (
          <option key={deviceId} value={deviceId}>
            {label || texts.unnamedDevice(index + 1)}
          </option>
        ))}
      </select>
    </div>
  );
}
