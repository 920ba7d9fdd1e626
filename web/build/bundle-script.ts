import { build, type Plugin, type Rolldown } from 'vite';
import { BUILD_TARGET } from './targets.ts';

/** Bundles a classic script, which shares no code with the page. */
export async function bundleScript(input: string, plugins: Plugin[] = []): Promise<string> {
  const { output } = (await build({
    plugins,
    configFile: false,
    logLevel: 'warn',
    build: {
      write: false,
      target: BUILD_TARGET,
      rolldownOptions: { input, checks: { bundlerTimings: false }, output: { format: 'iife' } },
    },
  })) as Rolldown.RolldownOutput;
  return output[0].code;
}
