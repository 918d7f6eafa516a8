/** A map's name in links and in saved passports. Once released, it never changes. */
export type MapId = 'tutorial-incheon' | 'japan' | 'china' | 'america' | 'endless';
