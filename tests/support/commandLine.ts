import { parseArgs, type ParseArgsOptionsConfig } from 'node:util';

/** Prints what is wrong with the command line and how to use it, and exits. */
export function refuse(problem: string, usage: string): never {
  console.error(`${problem}\n${usage}`);
  process.exit(2);
}

export function readArguments<const Options extends ParseArgsOptionsConfig>(options: Options, usage: string) {
  try {
    return parseArgs({ options, allowPositionals: true });
  } catch (error) {
    return refuse((error as Error).message, usage);
  }
}
