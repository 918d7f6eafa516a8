import type { ReactElement } from 'react';
import { Panel } from '../../../ui/Panel';
import { Missions } from './Missions';
import styles from './Missions.module.css';

/** The missions in the lower left corner of a ready screen. It shows only where there is room beside the lanes. */
export function MissionsCorner(): ReactElement {
  return (
    <Panel className={styles.corner}>
      <Missions />
    </Panel>
  );
}
