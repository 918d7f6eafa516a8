import { readBasePath, type SiteSettings } from '../server/site.ts';

function readCatchmindServer(text = ''): string | null {
  if (text === '') return null;
  if (/^https?:\/\/[^\s?#]+$/.test(text) && URL.canParse(text)) return text;
  throw new Error(`VITE_CATCHMIND_SERVER needs an address such as https://play.example.org, not "${text}".`);
}

export function readSettings(environment: NodeJS.ProcessEnv): SiteSettings {
  return {
    basePath: readBasePath(environment.BASE_PATH),
    catchmindServer: readCatchmindServer(environment.VITE_CATCHMIND_SERVER),
  };
}
