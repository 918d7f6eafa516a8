import type { Standing } from '../../../rooms/view';

/** A class of forty, with the longest names that a room takes. */
export const PUPILS = (
  'Ann,김철수,이영희,Maximiliana Rose,홍길동,Ben,서연,Diego,지우,Fatima,하준,Noah,수아,Olivia,도윤,Priya,예은,Liam,시우,Zoe,' +
  '이름이열여섯글자나되는학생입니다,Emma,민준,Kofi,지민,Hana,서준,Mateo,유나,Aisha,건우,Lucas,채원,Mei,현우,Ivan,다은,Sofia,귤,Tom'
).split(',');

/** Best first. `tied` of them share the first place. */
export function sampleStandings(players: number, tied = 1): Standing[] {
  return PUPILS.slice(0, players).map((name, index) => {
    const place = index < tied ? 0 : index;
    return { playerId: `p${index}`, name, score: 412 - place * 9, rank: place + 1 };
  });
}
