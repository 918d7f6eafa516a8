import { useState, type ReactNode } from 'react';

export interface StatefulProps<T> {
  initial: T;
  children(value: T, change: (value: T) => void): ReactNode;
}

/** Holds a field's value, so that the field works in its story. A new `key` starts it again from `initial`. */
export function Stateful<T>({ initial, children }: StatefulProps<T>): ReactNode {
  const [value, change] = useState(initial);
  return children(value, change);
}
