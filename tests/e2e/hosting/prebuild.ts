// Built before the tests start, because two builds cannot run at once. CI does it earlier, beside its other checks.
import { firstRelease, nextRelease } from './releases.ts';

await firstRelease();
await nextRelease();
