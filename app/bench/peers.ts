import { execSync } from 'node:child_process'
import { mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'

/** What the shop is measured with or against is installed for the run only, and is no dependency of the product. */
export async function installPeers(cwd: string, dependencies: Record<string, string>): Promise<void> {
  await mkdir(cwd, { recursive: true })
  await writeFile(join(cwd, 'package.json'), JSON.stringify({ dependencies }))
  execSync('npm install --prefer-offline --ignore-scripts --no-audit --no-fund --loglevel=error', {
    cwd,
    stdio: 'pipe',
  })
}
