import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'

test('the import rules fail on imports that break them', () => {
  const folder = mkdtempSync(join(tmpdir(), 'bullcup-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const files = {
    'app/ui/button.ts': "import '../domain/price.ts'",
    'app/domain/price.ts': "import '../ui/button.ts'",
    'app/features/cart/panel.ts': "import '../checkout/form.ts'",
    'app/features/checkout/form.ts': 'export {}',
    'api/main.ts': "import '../app/ui/button.ts'",
  }
  for (const [name, source] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), source)
  }
  const options = ['app', 'api', '--config', resolve('.dependency-cruiser.cjs')]
  const { status, stdout } = spawnSync(resolve('node_modules/.bin/depcruise'), options, {
    cwd: folder,
    encoding: 'utf8',
  })
  expect(status).not.toBe(0)
  for (const rule of ['domain-imports-upwards', 'feature-imports-feature', 'api-imports-app', 'cycle'])
    expect(stdout).toContain(rule)
})
