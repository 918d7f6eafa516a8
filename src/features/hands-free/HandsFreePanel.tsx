import type { ReactElement } from 'react';
import { CameraFault } from '../camera/CameraFault';
import { CameraPanel } from '../camera/CameraPanel';
import styles from './handsFree.module.css';
import { HeadHint } from './HeadHint';

/** The preview and instructions for a page that has no camera panel of its own. */
export default function HandsFreePanel(): ReactElement {
  return (
    <div className={styles.panel} data-keeps-hands-free>
      <CameraPanel enabled compact />
      <div>
        <HeadHint />
        <CameraFault />
      </div>
    </div>
  );
}
