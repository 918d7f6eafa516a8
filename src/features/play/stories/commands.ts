import { fn } from 'storybook/test';
import type { PlayCommands } from '../phase';

export const COMMANDS: PlayCommands = { start: fn(), go: fn(), pause: fn(), resume: fn(), quit: fn() };
