type Value = string | number | Value[] | { [key: string]: Value }

/** The MaxMind DB data format, for values short enough to fit their size into the control byte. */
function encode(value: Value): Buffer {
  if (typeof value === 'number') return Buffer.from([(5 << 5) | 2, value >> 8, value & 0xff])
  if (typeof value === 'string') return Buffer.from([(2 << 5) | Buffer.byteLength(value), ...Buffer.from(value)])
  if (Array.isArray(value)) return Buffer.concat([Buffer.from([value.length, 11 - 7]), ...value.map(encode)])
  const entries = Object.entries(value)
  return Buffer.concat([Buffer.from([(7 << 5) | entries.length]), ...entries.flat().map(encode)])
}

/** An IPv4 database that knows one /8 network. */
export function mmdbOf(firstOctet: number, country: string, city: string): Buffer {
  const nodes = 8
  const tree = Buffer.alloc(nodes * 6)
  for (let depth = 0; depth < nodes; depth++) {
    const bit = (firstOctet >> (7 - depth)) & 1
    // A record of `nodes` means "not found", and `nodes + 16` points at the first datum.
    tree.writeUIntBE(depth === nodes - 1 ? nodes + 16 : depth + 1, depth * 6 + bit * 3, 3)
    tree.writeUIntBE(nodes, depth * 6 + (1 - bit) * 3, 3)
  }
  return Buffer.concat([
    tree,
    Buffer.alloc(16),
    encode({ country: { iso_code: country }, city: { names: { en: city } } }),
    Buffer.from('\xab\xcd\xefMaxMind.com', 'latin1'),
    encode({
      node_count: nodes,
      record_size: 24,
      ip_version: 4,
      database_type: 'Sample-City',
      languages: ['en'],
      binary_format_major_version: 2,
      binary_format_minor_version: 0,
      build_epoch: 1,
      description: { en: 'A sample' },
    }),
  ])
}
