// The tests build these when they are missing. CI does it earlier, beside its other checks.
import { firstRelease, nextRelease } from './releases.ts';

await firstRelease();
await nextRelease();
