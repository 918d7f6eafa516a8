import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router';
import styles from './Button.module.css';

interface Look {
  variant?: 'primary' | 'plain' | 'danger' | 'quiet';
  size?: 'small' | 'medium' | 'large';
  icon?: LucideIcon;
  /** Can be chosen and pressed by head or gamepad. */
  head?: boolean;
  className?: string;
  children?: ReactNode;
}

type Dressed<T> = Omit<T, keyof Look> & Pick<Look, 'className' | 'children'> & { 'data-head'?: true };

function dress<T extends Look>(props: T): Dressed<T> {
  const { variant = 'plain', size = 'medium', icon: Icon, head, className, children, ...rest } = props;
  return {
    ...rest,
    'data-head': head || undefined,
    className: clsx(styles.button, styles[variant], styles[size], !children && styles.round, className),
    children: (
      <>
        {Icon && <Icon aria-hidden size="1.15em" strokeWidth={2.6} />}
        {children}
      </>
    ),
  };
}

export type ButtonProps = Look & ComponentProps<'button'>;

export function Button(props: ButtonProps): ReactElement {
  return <button type="button" {...dress(props)} />;
}

export function ButtonLink(props: Look & LinkProps): ReactElement {
  return <Link {...dress(props)} />;
}

export function IconButton({
  label,
  ...props
}: ButtonProps & { label: string; icon: LucideIcon }): ReactElement {
  return <Button aria-label={label} title={label} {...props} />;
}
