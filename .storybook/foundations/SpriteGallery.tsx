import type { ReactElement } from 'react';
import sprites from 'virtual:used-sprites';
import { Sprite } from '../../src/ui/Sprite';
import { Tile, Tiles } from './Tiles';

/** The sprites of one style that the arcade uses. */
export function SpriteGallery({ style }: { style?: 'outlined' | 'golden' }): ReactElement {
  return (
    <Tiles width={6.5}>
      {Object.entries(sprites).map(([path, address]) => {
        const [name = '', itsStyle] = path.split('/').reverse();
        return (
          itsStyle === style && (
            <Tile key={path} name={name.replaceAll('-', ' ')}>
              <Sprite src={address} size="3.5rem" />
            </Tile>
          )
        );
      })}
    </Tiles>
  );
}
