/** Works a value out again only when one of its arguments is another object. */
export function memoise<Arguments extends unknown[], Result>(
  compute: (...values: Arguments) => Result,
): (...values: Arguments) => Result {
  let last: { values: Arguments; result: Result } | undefined
  return (...values) => {
    if (!last || last.values.some((value, index) => value !== values[index])) {
      last = { values, result: compute(...values) }
    }
    return last.result
  }
}
